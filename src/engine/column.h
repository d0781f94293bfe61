/* One column of a plane: sixteen bytes handled at once. This is the only place where the SSE2 and
 * the portable board differ, and both give the same results. */
#pragma once

#include "engine/board.h"

#if defined(__SSE2__) && !defined(MW_PORTABLE_BOARD)
#include "engine/column-sse2.h"
#else
#include "engine/column-portable.h"
#endif

static inline MwColumn mw_column_in(const uint8_t *bytes, int col) {
  return mw_column_load(&bytes[mw_cell(0, col)]);
}

/* Past the edge of the largest board, a column of zeros. */
static inline MwColumn mw_column_at(const uint8_t *bytes, int col) {
  return (unsigned)col < MW_MAX_SIZE ? mw_column_in(bytes, col) : mw_column_repeat(0);
}

/* The rows whose byte has any of these bits. */
static inline MwRows mw_column_find(MwColumn column, unsigned bits) {
  return mw_column_zeros(mw_column_and(column, mw_column_repeat(bits))) ^ 0xffff;
}

/* All ones from the top down to this row, and zeros below. */
static inline MwColumn mw_column_down_to(int row) {
  static const uint8_t edge[2 * MW_MAX_SIZE] = {255, 255, 255, 255, 255, 255, 255, 255,
                                                255, 255, 255, 255, 255, 255, 255, 255};
  return mw_column_load(edge + MW_MAX_SIZE - 1 - row);
}

/* The `moving` rows take what is above them, and the other `changed` ones become zero. */
static inline MwColumn mw_column_lower(MwColumn column, MwColumn moving, MwColumn changed) {
  return mw_column_or(mw_column_and(mw_column_above(column), moving),
                      mw_column_minus(column, changed));
}

/* Takes out the last of the `upper` rows, moves the others down one, and puts a byte on top. */
static inline MwColumn mw_column_push(MwColumn column, MwColumn upper, unsigned top) {
  return mw_column_or(mw_column_lower(column, upper, upper), mw_column_top(top));
}

/* A column worked out from a byte a cell. `detail` is whatever else the function needs. */
typedef MwColumn MwColumnFunc(const uint8_t *bytes, int col, unsigned detail);

/* The cells at which the function's columns are not zero. The left half of a mask is always done
 * whole, since asking after each column would cost a small board more than it saves. */
MW_INLINE MwMask mw_scan(const uint8_t *bytes, int cols, MwColumnFunc *function, unsigned detail) {
  enum { HALF = MW_MAX_SIZE / 2 };
  MwLanes left = {0}, right = ~left;
#pragma GCC unroll 8
  for (int col = 0; col < HALF; col++)
    left[mw_lane(col)] = mw_column_zeros(function(bytes, col, detail));
#pragma GCC unroll 8
  for (int col = HALF; col < MW_MAX_SIZE; col++) {
    if (col >= cols)
      break;
    right[mw_lane(col - HALF)] = mw_column_zeros(function(bytes, col, detail));
  }
  return (MwMask){{(MwWords)~left, (MwWords)~right}};
}
