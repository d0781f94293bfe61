/* Zooming and panning. */
#include "app/editor/canvas/camera.h"

#include <glib.h>

enum { WIDTH = 700, HEIGHT = 450 };

static MwCamera camera_on(int rows, int cols) {
  MwCamera camera = {mw_viewport_fit(rows, cols, WIDTH, HEIGHT, 96)};
  mw_camera_reset(&camera);
  return camera;
}

static void test_zoom_keeps_its_point(void) {
  MwCamera camera = camera_on(9, 12);
  const MwViewport fitted = mw_camera_look(&camera);
  g_assert_cmpmem(&fitted, sizeof fitted, &camera.fitted, sizeof fitted);
  double x = fitted.x + 10.5 * fitted.cell_size, y = fitted.y + 1.5 * fitted.cell_size;
  for (int i = 0; i < 60; i++) {
    mw_camera_zoom(&camera, i < 30 ? 1.1 : 0.9, x, y);
    MwViewport view = mw_camera_look(&camera);
    /* Past that, keeping the point would take the board off the middle of the area. */
    if (view.cell_size >= fitted.cell_size) {
      g_assert_cmpfloat_with_epsilon(view.x + 10.5 * view.cell_size, x, 1);
      g_assert_cmpfloat_with_epsilon(view.y + 1.5 * view.cell_size, y, 1);
    }
  }
}

static void test_board_cannot_be_lost(void) {
  MwCamera camera = camera_on(16, 16);
  mw_camera_zoom(&camera, 1000, 0, 0);
  g_assert_cmpint(mw_camera_look(&camera).cell_size, ==, 128);
  mw_camera_pan(&camera, 1e6, 1e6);
  mw_camera_zoom(&camera, 0.0001, WIDTH, HEIGHT);
  MwViewport view = mw_camera_look(&camera);
  g_assert_cmpint(view.cell_size, ==, 12);
  g_assert_cmpint(view.x, <=, WIDTH / 2);
  g_assert_cmpint(view.y, <=, HEIGHT / 2);
}

static void test_every_cell_can_be_revealed(void) {
  for (int zoom = 1; zoom <= 5; zoom++) {
    MwCamera camera = camera_on(16, 3);
    mw_camera_zoom(&camera, zoom, 0, 0);
    for (int i = 0; i < 48; i++) {
      MwCell cell = mw_cell(i * 7 % 16, i % 3);
      mw_camera_reveal(&camera, cell, WIDTH, HEIGHT);
      MwViewport view = mw_camera_look(&camera);
      int x = view.x + mw_col(cell) * view.cell_size, y = view.y + mw_row(cell) * view.cell_size;
      g_assert_true(x >= 0 && x + view.cell_size <= WIDTH && y >= 0 &&
                    y + view.cell_size <= HEIGHT);
      g_assert_true(zoom > 1 || (view.x == camera.fitted.x && view.y == camera.fitted.y));
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/camera/zoom-keeps-its-point", test_zoom_keeps_its_point);
  g_test_add_func("/camera/board-cannot-be-lost", test_board_cannot_be_lost);
  g_test_add_func("/camera/every-cell-can-be-revealed", test_every_cell_can_be_revealed);
  return g_test_run();
}
