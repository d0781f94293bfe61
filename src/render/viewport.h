/* Where a board lies on a surface. */
#pragma once

#include "engine/cell.h"

typedef struct {
  int rows, cols;
  int x, y;      /* the top left corner of cell 0,0 */
  int cell_size; /* whole pixels, so that cached sprites are copied and never resampled */
} MwViewport;

/* The largest board, with cells of at most `max_cell_size`, that fits centered in the area with its
 * outline and shadow. */
MwViewport mw_viewport_fit(int rows, int cols, int width, int height, int max_cell_size);

/* The same, in what remains of the area past so much of its left and top. */
MwViewport mw_viewport_fit_past(int rows, int cols, int left, int top, int width, int height,
                                int max_cell_size);

/* MW_NO_CELL outside the rows and columns: a point is never clamped onto the board. */
MwCell mw_viewport_cell_at(const MwViewport *viewport, double x, double y);
