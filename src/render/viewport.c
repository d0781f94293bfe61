#include "render/viewport.h"

#include "render/art/board.h"

MwViewport mw_viewport_fit(int rows, int cols, int width, int height, int max_cell_size) {
  int fitting =
      (int)MIN(width / (cols + 2 * MW_BOARD_MARGIN), height / (rows + 2 * MW_BOARD_MARGIN));
  int cell_size = MAX(1, MIN(fitting, max_cell_size));
  return (MwViewport){
      .rows = rows,
      .cols = cols,
      .x = (width - cols * cell_size) / 2,
      .y = (height - rows * cell_size) / 2,
      .cell_size = cell_size,
  };
}

MwViewport mw_viewport_fit_past(int rows, int cols, int left, int top, int width, int height,
                                int max_cell_size) {
  MwViewport viewport = mw_viewport_fit(rows, cols, width - left, height - top, max_cell_size);
  viewport.x += left;
  viewport.y += top;
  return viewport;
}

MwCell mw_viewport_cell_at(const MwViewport *viewport, double x, double y) {
  double col = floor((x - viewport->x) / viewport->cell_size);
  double row = floor((y - viewport->y) / viewport->cell_size);
  bool inside = row >= 0 && row < viewport->rows && col >= 0 && col < viewport->cols;
  return inside ? mw_cell((int)row, (int)col) : MW_NO_CELL;
}
