#include "engine/mask.h"

static int clamp_to_board(int line) {
  if (line < 0)
    return 0;
  return line < MW_MAX_SIZE ? line : MW_MAX_SIZE - 1;
}

MwMask mw_mask_around(MwCell center, int rows, int cols) {
  int top = clamp_to_board(mw_row(center) - rows);
  int bottom = clamp_to_board(mw_row(center) + rows);
  int right = clamp_to_board(mw_col(center) + cols);
  MwMask mask = MW_NO_CELLS;
  for (int col = clamp_to_board(mw_col(center) - cols); col <= right; col++)
    mw_mask_add_rows(&mask, col, (2U << bottom) - (1U << top));
  return mask;
}

MwMask mw_mask_rectangle(MwCell corner, int rows, int cols) {
  MwRows column = ((1U << rows) - 1) << mw_row(corner) & 0xffff;
  MwMask mask = MW_NO_CELLS;
  for (int col = mw_col(corner); col < mw_col(corner) + cols && col < MW_MAX_SIZE; col++)
    mw_mask_add_rows(&mask, col, column);
  return mask;
}

static MwRows occupied_rows(MwMask mask) {
  uint64_t rows = mask.word[0] | mask.word[1] | mask.word[2] | mask.word[3];
  rows |= rows >> 32;
  return (rows | rows >> 16) & 0xffff;
}

static MwMask only_row(MwMask mask, int row) {
  uint64_t bits = MW_EACH_COLUMN << row;
  return mw_mask_and(mask, (MwMask){{{bits, bits}, {bits, bits}}});
}

/* The first few, which are nearly all that are asked for, take no branch. */
static int nth_row(MwRows rows, int index) {
  enum { FEW = 3 };
#pragma GCC unroll 3
  for (int i = 0; i < FEW; i++)
    rows &= rows - (i < index);
  for (int i = FEW; i < index; i++)
    rows &= rows - 1;
  return __builtin_ctz(rows);
}

/* Finds the column without a branch, since none could be predicted. */
MwCell mw_mask_nth(const MwMask *mask, int index) {
  MwMask counts = {{mw_sum_nibbles(mw_count_nibbles(mask->half[0])),
                    mw_sum_nibbles(mw_count_nibbles(mask->half[1]))}};
  const uint64_t signs = 0x8000 * MW_EACH_COLUMN, limit = signs + index * MW_EACH_COLUMN;
  uint64_t passed = 0, before = 0;
  MwMask totals; /* of each column and those before it */
#pragma GCC unroll 4
  for (int i = 0; i < MW_MASK_WORDS; i++) {
    totals.word[i] = (counts.word[i] + before) * MW_EACH_COLUMN;
    before = totals.word[i] >> 48;
    passed += ((limit - totals.word[i]) & signs) >> 15;
  }
  int col = (int)(passed * MW_EACH_COLUMN >> 48);
  MwRows rows = mw_mask_rows(mask, col);
  index -= (int)(mw_mask_rows(&totals, col) - mw_mask_rows(&counts, col));
  return mw_cell(nth_row(rows, index), col);
}

MwCell mw_mask_first_read(MwMask mask) {
  if (!mw_mask_any(mask))
    return MW_NO_CELL;
  MwMask top = mw_mask_top_row(mask);
  return mw_mask_first(&top);
}

int mw_mask_list_read(MwMask mask, MwCell cells[MW_MAX_CELLS]) {
  int count = 0;
  for (MwRows rows = occupied_rows(mask); rows; rows &= rows - 1)
    MW_FOR_EACH_CELL(cell, only_row(mask, __builtin_ctz(rows)))
      cells[count++] = cell;
  return count;
}

MwMask mw_mask_top_row(MwMask mask) {
  return only_row(mask, __builtin_ctz(occupied_rows(mask)));
}

MwMask mw_mask_bottom_row(MwMask mask) {
  return only_row(mask, 31 - __builtin_clz(occupied_rows(mask)));
}
