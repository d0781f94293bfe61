#include "engine/match.h"

#include "engine/column.h"

MW_INLINE MwColumn shared_with_right(const uint8_t *colors, int col, unsigned unused) {
  return mw_column_and(mw_column_at(colors, col), mw_column_at(colors, col + 1));
}

MW_INLINE MwColumn shared_with_below(const uint8_t *colors, int col, unsigned unused) {
  MwColumn here = mw_column_at(colors, col);
  return mw_column_and(here, mw_column_below(here));
}

/* Links all neighbors of one color. */
static inline MwLinks find_twins(const MwBoard *board) {
  return (MwLinks){mw_scan(board->plane[MW_PLANE_COLOR], board->cols, shared_with_right, 0),
                   mw_scan(board->plane[MW_PLANE_COLOR], board->cols, shared_with_below, 0)};
}

/* The links that are followed by another in the same direction. */
static inline MwLinks continued(const MwLinks *links) {
  return (MwLinks){mw_mask_and(links->right, mw_mask_left(links->right)),
                   mw_mask_and(links->down, mw_mask_up(links->down))};
}

static inline MwMask cells_across(const MwLinks *links) {
  return mw_mask_or(links->right, mw_mask_right(links->right));
}

static inline MwMask cells_down(const MwLinks *links) {
  return mw_mask_or(links->down, mw_mask_down(links->down));
}

/* The cells, and those that are one link away from them. */
static inline MwMask spread(MwMask cells, const MwLinks *links) {
  return mw_mask_or(cells, mw_links_step(links, cells));
}

/* A region has three cells as soon as one of them has two twins: in a line, or around a bend. */
static void widen_to_regions(MwMatches *matches, const MwLinks *twins) {
  MwMask bends = mw_mask_and(cells_across(twins), cells_down(twins));
  matches->cells = spread(mw_mask_or(matches->cells, bends), twins);
  matches->joins.right = mw_mask_and(twins->right, matches->cells);
  matches->joins.down = mw_mask_and(twins->down, matches->cells);
}

static void add_squares(MwMatches *matches, const MwLinks *twins) {
  MwMask corners = mw_mask_and(mw_mask_and(twins->right, twins->down), mw_mask_up(twins->right));
  MwLinks *joins = &matches->joins;
  joins->right = mw_mask_or(joins->right, mw_mask_or(corners, mw_mask_down(corners)));
  joins->down = mw_mask_or(joins->down, mw_mask_or(corners, mw_mask_right(corners)));
  matches->cells = mw_links_cells(joins);
  matches->squares = corners;
}

bool mw_matches_find(const MwBoard *board, MwShapes shapes, MwMatches *matches) {
  MwLinks twins = find_twins(board);
  MwLinks starts = continued(&twins);
  if (shapes == MW_SHAPES_LINES && !mw_mask_any(mw_mask_or(starts.right, starts.down))) {
    matches->runs = matches->joins = starts;
    matches->cells = matches->squares = MW_NO_CELLS;
    return false;
  }
  MwLinks runs = {cells_across(&starts), cells_down(&starts)};
  matches->runs = matches->joins = runs;
  matches->cells = mw_links_cells(&runs);
  matches->squares = MW_NO_CELLS;
  if (shapes != MW_SHAPES_LINES)
    add_squares(matches, &twins);
  if (shapes == MW_SHAPES_REGIONS)
    widen_to_regions(matches, &twins);
  return mw_mask_any(matches->cells);
}

MwMask mw_matched_cells(const MwBoard *board, MwShapes shapes) {
  MwMatches matches;
  mw_matches_find(board, shapes, &matches);
  return matches.cells;
}

MwMask mw_matches_groups(const MwMatches *matches, MwMask cells) {
  for (;;) {
    MwMask grown = spread(cells, &matches->joins);
    if (!mw_mask_any(mw_mask_minus(grown, cells)))
      return cells;
    cells = grown;
  }
}

MwMask mw_matches_crossings(const MwMatches *matches) {
  return mw_mask_and(cells_across(&matches->runs), cells_down(&matches->runs));
}

bool mw_matches_are_triples(const MwMatches *matches) {
  const MwLinks *joins = &matches->joins;
  MwLinks threes = continued(joins);
  MwLinks fours = continued(&threes);
  MwMask bends = mw_mask_and(cells_across(joins), cells_down(joins));
  return !mw_mask_any(mw_mask_or(bends, mw_mask_or(fours.right, fours.down)));
}
