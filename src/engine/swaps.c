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

static inline Window slide(Window w, MwColumn next) {
  return (Window){w.left, w.here, w.right, w.far_right, next};
}

static inline MwColumn any_of(MwColumn a, MwColumn b, MwColumn c) {
  return mw_column_or(mw_column_or(a, b), c);
}

static inline Welcome welcome_in_lines(Window w) {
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
static inline Welcome welcome_bends(Welcome lines, Window w) {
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
static inline Welcome welcome_squares(Welcome lines, Window w) {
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

/* The swaps that would make a match, whether or not the two cells can move. */
static inline MwSwaps find_matching(const MwBoard *board, MwShapes shapes) {
  MwSwaps swaps = {MW_NO_CELLS, MW_NO_CELLS};
  MwColumn none = mw_column_repeat(0);
  Window w = {none, none, none, mw_board_column(board, MW_PLANE_COLOR, 0),
              mw_board_column(board, MW_PLANE_COLOR, 1)};
  MwColumn left_welcomes = none;
  for (int word = 0; word * MW_WORD_COLUMNS < board->cols; word++) {
    uint64_t with_left = 0, with_below = 0;
#pragma GCC unroll 4
    for (int i = 0; i < MW_WORD_COLUMNS; i++) {
      w = slide(w, mw_board_column(board, MW_PLANE_COLOR, word * MW_WORD_COLUMNS + i + 2));
      Welcome welcome = welcome_in_lines(w);
      if (shapes != MW_SHAPES_LINES)
        welcome =
            shapes == MW_SHAPES_REGIONS ? welcome_bends(welcome, w) : welcome_squares(welcome, w);
      MwColumn across = mw_column_or(mw_column_and(w.left, welcome.from_left),
                                     mw_column_and(w.here, left_welcomes));
      MwColumn upright = mw_column_or(mw_column_and(w.here, mw_column_below(welcome.from_above)),
                                      mw_column_and(mw_column_below(w.here), welcome.from_below));
      with_left |= (uint64_t)mw_column_rows(across) << i * MW_MAX_SIZE;
      with_below |= (uint64_t)mw_column_rows(upright) << i * MW_MAX_SIZE;
      left_welcomes = welcome.from_right;
    }
    swaps.right.word[word] = with_left;
    swaps.down.word[word] = with_below;
  }
  swaps.right = mw_mask_left(swaps.right);
  return swaps;
}

/* The swaps of a cell of one set with a cell of the other. */
static inline MwSwaps between(MwMask a, MwMask b) {
  return (MwSwaps){mw_mask_or(mw_mask_and(a, mw_mask_left(b)), mw_mask_and(b, mw_mask_left(a))),
                   mw_mask_or(mw_mask_and(a, mw_mask_up(b)), mw_mask_and(b, mw_mask_up(a)))};
}

static inline MwSwaps either(MwSwaps a, MwSwaps b) {
  return (MwSwaps){mw_mask_or(a.right, b.right), mw_mask_or(a.down, b.down)};
}

static inline MwSwaps only_movable(const MwBoard *board, const MwStage *stage, MwSwaps swaps) {
  MwMask movable = mw_board_find_traits(board, MW_SWAPS);
  MwSwaps possible = between(movable, movable);
  const MwLinks *walls = &mw_stage_fixtures(stage)->walls;
  return (MwSwaps){mw_mask_minus(mw_mask_and(swaps.right, possible.right), walls->right),
                   mw_mask_minus(mw_mask_and(swaps.down, possible.down), walls->down)};
}

MwSwaps mw_swaps_find(const MwBoard *board, const MwStage *stage) {
  MwSwaps swaps = find_matching(board, stage->shapes);
  MwMask specials = mw_board_find_traits(board, MW_SPECIAL);
  if (mw_mask_any(specials)) {
    swaps = either(swaps, between(specials, specials));
    MwMask wild = mw_board_find_traits(board, MW_WILD);
    if (mw_mask_any(wild))
      swaps = either(swaps, between(wild, mw_board_find_colors(board, MW_ALL_COLORS)));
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
    swaps = either(swaps, between(mw_mask_and(matched, alike), alike));
  }
  return only_movable(board, stage, swaps);
}

static MwCell nth_cell(MwMask cells, int index) {
  MwMaskIter iter = {cells, 0};
  for (; index > 0; index--)
    mw_mask_next(&iter);
  return mw_mask_next(&iter);
}

MwMove mw_swaps_nth(const MwSwaps *swaps, int index) {
  int across = mw_mask_count(swaps->right);
  bool down = index >= across;
  MwCell cell = nth_cell(down ? swaps->down : swaps->right, down ? index - across : index);
  return mw_swap_move(cell, cell + (down ? mw_cell(1, 0) : mw_cell(0, 1)));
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
