#include "engine/match.h"

#include "engine/column.h"

/* Links all neighbors of one color. */
static inline MwLinks find_twins(const MwBoard *board) {
  MwLinks twins = {MW_NO_CELLS, MW_NO_CELLS};
  MwColumn here = mw_board_column(board, MW_PLANE_COLOR, 0);
  for (int word = 0; word * MW_WORD_COLUMNS < board->cols; word++) {
    uint64_t right = 0, down = 0;
#pragma GCC unroll 4
    for (int i = 0; i < MW_WORD_COLUMNS; i++) {
      MwColumn next = mw_board_column(board, MW_PLANE_COLOR, word * MW_WORD_COLUMNS + i + 1);
      right |= (uint64_t)mw_column_rows(mw_column_and(here, next)) << i * MW_MAX_SIZE;
      down |= (uint64_t)mw_column_rows(mw_column_and(here, mw_column_below(here)))
              << i * MW_MAX_SIZE;
      here = next;
    }
    twins.right.word[word] = right;
    twins.down.word[word] = down;
  }
  return twins;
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
  MwMask across = mw_mask_or(mw_mask_right(mw_mask_and(cells, links->right)),
                             mw_mask_and(mw_mask_left(cells), links->right));
  MwMask down = mw_mask_or(mw_mask_down(mw_mask_and(cells, links->down)),
                           mw_mask_and(mw_mask_up(cells), links->down));
  return mw_mask_or(cells, mw_mask_or(across, down));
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

static inline MwColorSet color_at(const MwBoard *board, int row, int col) {
  return (unsigned)(row | col) < MW_MAX_SIZE ? board->plane[MW_PLANE_COLOR][mw_cell(row, col)] : 0;
}

MwColorSet mw_colors_matching_at(const MwBoard *board, MwShapes shapes, MwCell cell) {
  int row = mw_row(cell), col = mw_col(cell);
  MwColorSet up = color_at(board, row - 1, col), down = color_at(board, row + 1, col);
  MwColorSet left = color_at(board, row, col - 1), right = color_at(board, row, col + 1);
  MwColorSet in_line = (up & (down | color_at(board, row - 2, col))) |
                       (left & (right | color_at(board, row, col - 2))) |
                       (down & color_at(board, row + 2, col)) |
                       (right & color_at(board, row, col + 2));
  if (shapes == MW_SHAPES_LINES)
    return in_line;
  MwColorSet up_left = color_at(board, row - 1, col - 1),
             up_right = color_at(board, row - 1, col + 1);
  MwColorSet down_left = color_at(board, row + 1, col - 1);
  MwColorSet down_right = color_at(board, row + 1, col + 1);
  if (shapes == MW_SHAPES_SQUARES)
    return in_line | (up & ((left & up_left) | (right & up_right))) |
           (down & ((left & down_left) | (right & down_right)));
  return in_line | ((up | down) & (left | right)) | (up_left & (up | left)) |
         (up_right & (up | right)) | (down_left & (down | left)) | (down_right & (down | right));
}
