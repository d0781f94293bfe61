#include "app/editor/canvas/camera.h"

#include <glib.h>
#include <math.h>

/* In pixels. The painter keeps the board's floor as one picture, so that has a limit too. */
enum { SMALLEST_CELL = 12, LARGEST_CELL = 192, LARGEST_BOARD = 2048 };

static double bounded(const MwViewport *fitted, double zoom) {
  double size = fitted->cell_size;
  int largest = MIN(LARGEST_CELL, LARGEST_BOARD / MAX(fitted->rows, fitted->cols));
  return CLAMP(zoom, MIN(1, SMALLEST_CELL / size), MAX(1, largest / size));
}

double mw_camera_get_zoom(const MwCamera *camera) {
  return bounded(&camera->fitted, camera->zoom);
}

static int cell_size(const MwCamera *camera) {
  return (int)round(camera->fitted.cell_size * mw_camera_get_zoom(camera));
}

static double within_reach(double offset, int cells, int size) {
  return CLAMP(offset, -cells * size / 2.0, cells * size / 2.0);
}

MwViewport mw_camera_look(const MwCamera *camera) {
  MwViewport view = camera->fitted;
  int size = cell_size(camera), growth = size - view.cell_size;
  view.x += (int)round(within_reach(camera->x, view.cols, size) - view.cols * growth / 2.0);
  view.y += (int)round(within_reach(camera->y, view.rows, size) - view.rows * growth / 2.0);
  view.cell_size = size;
  return view;
}

void mw_camera_reset(MwCamera *camera) {
  *camera = (MwCamera){camera->fitted, .zoom = 1};
}

void mw_camera_zoom(MwCamera *camera, double factor, double x, double y) {
  const MwViewport *fitted = &camera->fitted;
  double size = cell_size(camera);
  camera->zoom = bounded(fitted, mw_camera_get_zoom(camera) * factor);
  double growth = cell_size(camera) / size - 1;
  double middle_x = fitted->x + fitted->cols * fitted->cell_size / 2.0 + camera->x;
  double middle_y = fitted->y + fitted->rows * fitted->cell_size / 2.0 + camera->y;
  mw_camera_pan(camera, (middle_x - x) * growth, (middle_y - y) * growth);
}

void mw_camera_pan(MwCamera *camera, double dx, double dy) {
  camera->x = within_reach(camera->x + dx, camera->fitted.cols, cell_size(camera));
  camera->y = within_reach(camera->y + dy, camera->fitted.rows, cell_size(camera));
}

static int way_into(int start, int size, int from, int to) {
  return start < from ? from - start : MIN(0, to - start - size);
}

void mw_camera_reveal(MwCamera *camera, MwCell cell, int width, int height) {
  const MwViewport *fitted = &camera->fitted, view = mw_camera_look(camera);
  int size = view.cell_size, inset = MIN(fitted->x, fitted->y);
  int right = MAX(width - inset, fitted->x + fitted->cols * fitted->cell_size);
  int bottom = MAX(height - inset, fitted->y + fitted->rows * fitted->cell_size);
  mw_camera_pan(camera, way_into(view.x + mw_col(cell) * size, size, inset, right),
                way_into(view.y + mw_row(cell) * size, size, inset, bottom));
}
