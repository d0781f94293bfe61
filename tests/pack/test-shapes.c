/* The places that the line, rectangle and fill tools cover. */
#include "pack/reshape/shapes.h"
#include "pack/reshaping.h"

static void test_lines(void) {
  assert_mask(mw_shape_line(0, 0), "X");
  assert_mask(mw_shape_line(mw_cell(2, 0), mw_cell(0, 2)), ". . X / . X . / X . .");
  assert_mask(mw_shape_line(mw_cell(1, 3), 0), "X X . . / . . X X");
}

static void test_rectangles(void) {
  assert_mask(mw_shape_rectangle(mw_cell(1, 1), mw_cell(0, 2)), ". X X / . X X");
  g_assert_cmpint(mw_mask_count(mw_shape_rectangle(0, MW_MAX_CELLS - 1)), ==, MW_MAX_CELLS);
}

static void test_a_flood_sees_only_the_part_being_painted(void) {
  MwLayout layout = sketch(". r . / . # . / F1 . .");
  sketch_layer(&layout, MW_LAYER_FLOOR, ". . 1 / . . . / . . 2");
  sketch_fixtures(&layout, "exit 2,1 2,2");
  assert_mask(mw_shape_flood(&layout, 0, MW_LAYER_PART(MW_LAYER_CONTENT)), "X / X");
  assert_mask(mw_shape_flood(&layout, 0, MW_LAYER_PART(MW_LAYER_FLOOR)), "X X / X . / X X");
  assert_mask(mw_shape_flood(&layout, mw_cell(1, 1), MW_LAYER_PART(MW_LAYER_FLOOR)), ". . / . X");
  assert_mask(mw_shape_flood(&layout, mw_cell(2, 2), MW_FIXTURE_PART(MW_FIXTURE_EXIT)),
              ". . . / . . . / . X X");
  assert_mask(mw_shape_flood(&layout, MW_NO_CELL, MW_ALL_PARTS), ".");
}

static void a_line_has_no_gap(GRand *rand, MwLayout layout) {
  MwCell from = any_place(rand, &layout), to = any_place(rand, &layout);
  MwMask line = mw_shape_line(from, to);
  MwBounds bounds = mw_mask_bounds(line);
  g_assert_true(mw_mask_has(&line, from) && mw_mask_has(&line, to));
  g_assert_true(mw_mask_equal(line, mw_shape_line(to, from)));
  g_assert_cmpint(mw_mask_count(line), ==, MAX(bounds.rows, bounds.cols));
  MW_FOR_EACH_CELL(cell, mw_mask_minus(line, mw_mask_or(mw_mask_of(from), mw_mask_of(to))))
    g_assert_cmpint(mw_mask_count(mw_mask_and(line, mw_mask_around(cell, 1, 1))), ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shapes/lines", test_lines);
  g_test_add_func("/shapes/rectangles", test_rectangles);
  g_test_add_func("/shapes/a-flood-sees-only-the-part-being-painted",
                  test_a_flood_sees_only_the_part_being_painted);
  add_property("/shapes/a-line-has-no-gap", a_line_has_no_gap);
  return g_test_run();
}
