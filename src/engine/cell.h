/* Places on the board. */
#pragma once

#include <stdbool.h>

enum { MW_MAX_SIZE = 16, MW_MAX_CELLS = MW_MAX_SIZE * MW_MAX_SIZE };

/* A place on the largest board. Cells are numbered down the columns, so that a column is
 * contiguous and fits one vector. Row 0 is the top. */
typedef int MwCell;

enum { MW_NO_CELL = -1 };

static inline MwCell mw_cell(int row, int col) {
  return col * MW_MAX_SIZE + row;
}

static inline int mw_row(MwCell cell) {
  return (int)((unsigned)cell % MW_MAX_SIZE);
}

static inline int mw_col(MwCell cell) {
  return (int)((unsigned)cell / MW_MAX_SIZE);
}

/* The cell so many rows and columns away, or MW_NO_CELL past the edge of the largest board. */
static inline MwCell mw_cell_offset(MwCell cell, int rows, int cols) {
  int row = mw_row(cell) + rows;
  int col = mw_col(cell) + cols;
  bool inside = row >= 0 && row < MW_MAX_SIZE && col >= 0 && col < MW_MAX_SIZE;
  return inside ? mw_cell(row, col) : MW_NO_CELL;
}

/* Reading order is row by row from the top, left to right. */
static inline bool mw_cell_reads_before(MwCell a, MwCell b) {
  return mw_row(a) != mw_row(b) ? mw_row(a) < mw_row(b) : a < b;
}

static inline bool mw_cells_touch(MwCell a, MwCell b) {
  int rows = mw_row(a) - mw_row(b);
  int cols = mw_col(a) - mw_col(b);
  return rows * rows + cols * cols == 1;
}
