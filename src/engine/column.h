/* One column of a plane: sixteen bytes handled at once. This is the only place where the SSE2 and
 * the portable board differ, and both give the same results. */
#pragma once

#include "engine/board.h"

#if defined(__SSE2__) && !defined(MW_PORTABLE_BOARD)
#include "engine/column-sse2.h"
#else
#include "engine/column-portable.h"
#endif

/* Past the edge of the largest board, a column of zeros. */
static inline MwColumn mw_board_column(const MwBoard *board, MwPlane plane, int col) {
  if ((unsigned)col >= MW_MAX_SIZE)
    return mw_column_repeat(0);
  return mw_column_load(&board->plane[plane][mw_cell(0, col)]);
}

/* The rows whose byte has any of these bits. */
static inline MwRows mw_column_find(MwColumn column, unsigned bits) {
  return mw_column_rows(mw_column_and(column, mw_column_repeat(bits)));
}

/* All ones from the top down to this row, and zeros below. */
static inline MwColumn mw_column_down_to(int row) {
  static const uint8_t edge[2 * MW_MAX_SIZE] = {255, 255, 255, 255, 255, 255, 255, 255,
                                                255, 255, 255, 255, 255, 255, 255, 255};
  return mw_column_load(edge + MW_MAX_SIZE - 1 - row);
}

/* Takes out the last of the `upper` rows, moves the others down one, and puts a byte on top. */
static inline MwColumn mw_column_push(MwColumn column, MwColumn upper, unsigned top) {
  MwColumn moved = mw_column_and(mw_column_above(column), upper);
  return mw_column_or(mw_column_or(moved, mw_column_top(top)), mw_column_minus(column, upper));
}
