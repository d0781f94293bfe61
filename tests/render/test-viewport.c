#include "render/viewport.h"

#include <glib.h>

static const MwViewport board = {.rows = 3, .cols = 5, .x = 100, .y = 50, .cell_size = 20};

static void test_points_on_the_board(void) {
  g_assert_cmpint(mw_viewport_cell_at(&board, 100, 50), ==, mw_cell(0, 0));
  g_assert_cmpint(mw_viewport_cell_at(&board, 120, 69.9), ==, mw_cell(0, 1));
  g_assert_cmpint(mw_viewport_cell_at(&board, 199.9, 109.9), ==, mw_cell(2, 4));
}

static void test_points_just_outside(void) {
  g_assert_cmpint(mw_viewport_cell_at(&board, 99.9, 60), ==, MW_NO_CELL);
  g_assert_cmpint(mw_viewport_cell_at(&board, 110, 49.9), ==, MW_NO_CELL);
  g_assert_cmpint(mw_viewport_cell_at(&board, 200, 60), ==, MW_NO_CELL);
  g_assert_cmpint(mw_viewport_cell_at(&board, 110, 110), ==, MW_NO_CELL);
}

static void test_fit_centers_with_a_margin(void) {
  MwViewport fitted = mw_viewport_fit(4, 9, 600, 800, 200);
  g_assert_cmpint(fitted.cell_size, ==, 61);
  g_assert_cmpint(fitted.x, ==, (600 - 9 * 61) / 2);
  g_assert_cmpint(fitted.y, ==, (800 - 4 * 61) / 2);
}

static void test_fit_bounds_the_cell_size(void) {
  g_assert_cmpint(mw_viewport_fit(3, 3, 1000, 1000, 64).cell_size, ==, 64);
  g_assert_cmpint(mw_viewport_fit(16, 16, 0, 0, 64).cell_size, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/viewport/points-on-the-board", test_points_on_the_board);
  g_test_add_func("/viewport/points-just-outside", test_points_just_outside);
  g_test_add_func("/viewport/fit-centers-with-a-margin", test_fit_centers_with_a_margin);
  g_test_add_func("/viewport/fit-bounds-the-cell-size", test_fit_bounds_the_cell_size);
  return g_test_run();
}
