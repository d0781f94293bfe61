#include "engine/swaps.h"

#include "engine/column.h"
#include "engine/match.h"

/* For each cell of a column, the colors that would match there if they came in from each side. The
 * side that a piece comes from cannot help it, since the other piece goes there. */
typedef struct {
  MwColumn from_left, from_right, from_above, from_below;
} Welcome;

/* A column's colors, and those of the two columns to each side. */
typedef struct {
  MwColumn far_left, left, here, right, far_right;
} Window;

static inline MwColumn any_of(MwColumn a, MwColumn b, MwColumn c) {
  return mw_column_or(mw_column_or(a, b), c);
}

MW_INLINE Welcome welcome_in_lines(Window w) {
  MwColumn up = mw_column_above(w.here), down = mw_column_below(w.here);
  MwColumn two_up = mw_column_and(up, mw_column_above(up));
  MwColumn two_down = mw_column_and(down, mw_column_below(down));
  MwColumn two_left = mw_column_and(w.left, w.far_left);
  MwColumn two_right = mw_column_and(w.right, w.far_right);
  MwColumn upright = any_of(two_up, two_down, mw_column_and(up, down));
  MwColumn across = any_of(two_left, two_right, mw_column_and(w.left, w.right));
  return (Welcome){mw_column_or(upright, two_right), mw_column_or(upright, two_left),
                   mw_column_or(across, two_down), mw_column_or(across, two_up)};
}

/* Adds the L shapes: a piece at the bend, or at the end of one arm. */
MW_INLINE Welcome welcome_bends(Welcome lines, Window w) {
  MwColumn up = mw_column_above(w.here), down = mw_column_below(w.here);
  MwColumn sides = mw_column_or(w.left, w.right), ends = mw_column_or(up, down);
  MwColumn arm_up = mw_column_and(up, mw_column_above(sides));
  MwColumn arm_down = mw_column_and(down, mw_column_below(sides));
  MwColumn arm_left =
      mw_column_and(w.left, mw_column_or(mw_column_above(w.left), mw_column_below(w.left)));
  MwColumn arm_right =
      mw_column_and(w.right, mw_column_or(mw_column_above(w.right), mw_column_below(w.right)));
  MwColumn sideways = mw_column_or(arm_up, arm_down), upright = mw_column_or(arm_left, arm_right);
  return (Welcome){
      any_of(lines.from_left, sideways, mw_column_or(arm_right, mw_column_and(w.right, ends))),
      any_of(lines.from_right, sideways, mw_column_or(arm_left, mw_column_and(w.left, ends))),
      any_of(lines.from_above, upright, mw_column_or(arm_down, mw_column_and(down, sides))),
      any_of(lines.from_below, upright, mw_column_or(arm_up, mw_column_and(up, sides))),
  };
}

static inline MwColumn all_of(MwColumn a, MwColumn b, MwColumn c) {
  return mw_column_and(mw_column_and(a, b), c);
}

/* Adds the four squares that a cell is a corner of. */
MW_INLINE Welcome welcome_squares(Welcome lines, Window w) {
  MwColumn up = mw_column_above(w.here), down = mw_column_below(w.here);
  MwColumn up_left = all_of(up, w.left, mw_column_above(w.left));
  MwColumn up_right = all_of(up, w.right, mw_column_above(w.right));
  MwColumn down_left = all_of(down, w.left, mw_column_below(w.left));
  MwColumn down_right = all_of(down, w.right, mw_column_below(w.right));
  return (Welcome){
      any_of(lines.from_left, up_right, down_right),
      any_of(lines.from_right, up_left, down_left),
      any_of(lines.from_above, down_left, down_right),
      any_of(lines.from_below, up_left, up_right),
  };
}

MW_INLINE Welcome welcome_at(const uint8_t *colors, int col, MwShapes shapes) {
  Window w = {mw_column_at(colors, col - 2), mw_column_at(colors, col - 1),
              mw_column_at(colors, col), mw_column_at(colors, col + 1),
              mw_column_at(colors, col + 2)};
  Welcome lines = welcome_in_lines(w);
  if (shapes == MW_SHAPES_LINES)
    return lines;
  return shapes == MW_SHAPES_REGIONS ? welcome_bends(lines, w) : welcome_squares(lines, w);
}

MW_INLINE MwColumn matches_with_right(const uint8_t *colors, int col, unsigned shapes) {
  return mw_column_or(
      mw_column_and(mw_column_at(colors, col), welcome_at(colors, col + 1, shapes).from_left),
      mw_column_and(mw_column_at(colors, col + 1), welcome_at(colors, col, shapes).from_right));
}

MW_INLINE MwColumn matches_with_below(const uint8_t *colors, int col, unsigned shapes) {
  Welcome welcome = welcome_at(colors, col, shapes);
  MwColumn here = mw_column_at(colors, col);
  return mw_column_or(mw_column_and(here, mw_column_below(welcome.from_above)),
                      mw_column_and(mw_column_below(here), welcome.from_below));
}

MW_INLINE MwSwaps scan_for_matching(const MwBoard *board, MwShapes shapes) {
  return (MwSwaps){mw_scan(board->plane[MW_PLANE_COLOR], board->cols, matches_with_right, shapes),
                   mw_scan(board->plane[MW_PLANE_COLOR], board->cols, matches_with_below, shapes)};
}

/* The swaps that would make a match, whether or not the two cells can move. Lines, which nearly
 * every level has, get code of their own. */
static inline MwSwaps find_matching(const MwBoard *board, MwShapes shapes) {
  return shapes == MW_SHAPES_LINES ? scan_for_matching(board, MW_SHAPES_LINES)
                                   : scan_for_matching(board, shapes);
}

static inline MwSwaps only_movable(const MwBoard *board, const MwStage *stage, MwSwaps swaps) {
  swaps = mw_links_and(swaps, stage->open_edges);
  return stage->stays_plain
             ? swaps
             : mw_links_and(swaps, mw_links_within(mw_board_find_traits(board, MW_SWAPS)));
}

MwSwaps mw_swaps_find(const MwBoard *board, const MwStage *stage) {
  MwSwaps swaps = find_matching(board, stage->shapes);
  MwMask specials = stage->has_specials ? mw_board_find_traits(board, MW_SPECIAL) : MW_NO_CELLS;
  if (mw_mask_any(specials)) {
    swaps = mw_links_or(swaps, mw_links_between(specials, specials));
    MwMask wild = mw_board_find_traits(board, MW_WILD);
    if (mw_mask_any(wild))
      swaps =
          mw_links_or(swaps, mw_links_between(wild, mw_board_find_colors(board, MW_ALL_COLORS)));
  }
  return only_movable(board, stage, swaps);
}

/* Two pieces of one color in a match that is already there are still in it after their swap. */
MwSwaps mw_swaps_find_any_board(const MwBoard *board, const MwStage *stage) {
  MwSwaps swaps = mw_swaps_find(board, stage);
  MwMask matched = mw_matched_cells(board, stage->shapes);
  if (!mw_mask_any(matched))
    return swaps;
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    MwMask alike = mw_board_find_colors(board, 1U << color);
    swaps = mw_links_or(swaps, mw_links_between(mw_mask_and(matched, alike), alike));
  }
  return only_movable(board, stage, swaps);
}

MwMove mw_swaps_nth(const MwSwaps *swaps, int index) {
  int across = mw_mask_count(swaps->right);
  int down = index >= across;
  const MwMask *by_direction[] = {&swaps->right, &swaps->down};
  MwCell cell = mw_mask_nth(by_direction[down], index - (across & -down));
  return mw_swap_move(cell, cell + mw_cell(down, !down));
}

int mw_swaps_list(const MwSwaps *swaps, MwMove moves[MW_MAX_SWAPS]) {
  MwCell cells[MW_MAX_CELLS];
  int n_cells = mw_mask_list_read(mw_mask_or(swaps->right, swaps->down), cells);
  int count = 0;
  for (int i = 0; i < n_cells; i++) {
    if (mw_mask_has(&swaps->right, cells[i]))
      moves[count++] = mw_swap_move(cells[i], mw_cell_offset(cells[i], 0, 1));
    if (mw_mask_has(&swaps->down, cells[i]))
      moves[count++] = mw_swap_move(cells[i], mw_cell_offset(cells[i], 1, 0));
  }
  return count;
}
