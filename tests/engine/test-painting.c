/* Editing a layout: what painting does to cakes and fixtures. */
#include "engine/cakes.h"
#include "engine/paint.h"
#include "support/sketch.h"

static MwLayout furnished_layout(void) {
  MwLayout layout = sketch_level(". . . / . . . / . . .").layout;
  sketch_flows(&layout, ". . . / . . . / . . <");
  sketch_conveyors(&layout, ". . . / . . . / . . ^");
  sketch_layer(&layout, MW_LAYER_GROUND, ". . . / . . . / . . J");
  sketch_fixtures(&layout, "exit 2,2; portal 0,0 2,2; portal 2,2 0,1; treasure 1,1 2,2; "
                           "spawner 2,2 I; script 2,2 r g");
  return layout;
}

static void test_a_hole_takes_all_but_walls(void) {
  MwLayout layout = furnished_layout(), expected = sketch_level(". . . / . . . / . . #").layout;
  sketch_fixtures(&layout, "wall 2,1 2,2");
  sketch_fixtures(&expected, "wall 2,1 2,2");
  mw_layout_paint(&layout, mw_cell(2, 2), MW_LAYER_CONTENT, mw_item(MW_HOLE));
  g_assert_true(mw_layout_equal(&layout, &expected));
}

static void test_a_cake_is_painted_and_painted_over_whole(void) {
  MwLayout layout = sketch_level("r r r / r r r / r r #").layout;
  mw_layout_paint(&layout, mw_cell(0, 0), MW_LAYER_CONTENT, mw_layered(MW_CAKE, 3));
  assert_layer(&layout, MW_LAYER_CONTENT, "K3 K3 r / K3 K3 r / r r #");
  mw_layout_paint(&layout, mw_cell(2, 2), MW_LAYER_CONTENT, mw_layered(MW_CAKE, 3));
  assert_layer(&layout, MW_LAYER_CONTENT, ". . r / . K3 K3 / r K3 K3");
  mw_layout_paint(&layout, mw_cell(2, 1), MW_LAYER_CONTENT, mw_blank_item(MW_LAYER_CONTENT));
  assert_layer(&layout, MW_LAYER_CONTENT, ". . r / . . . / r . .");
}

static void test_half_a_cake_is_a_leftover(void) {
  MwLayout whole = sketch_level("K2 K2 K2 K2 / K2 K2 K2 K2").layout;
  g_assert_cmpint(mw_layout_count(&whole, MW_CAKE), ==, 2);
  MwLayout layout = sketch_level("K2 K2 K2 / K2 K2 K2").layout;
  MwCakes cakes = mw_cakes_find(&layout);
  g_assert_true(mw_mask_equal(cakes.corners, mw_mask_of(mw_cell(0, 0))));
  g_assert_true(mw_mask_equal(cakes.leftovers, mw_mask_rectangle(mw_cell(0, 2), 2, 1)));
}

static void test_a_full_list_refuses_and_changes_nothing(void) {
  MwLayout layout;
  mw_layout_init(&layout, MW_MAX_SIZE, MW_MAX_SIZE);
  MwFixtures *fixtures = &layout.fixtures;
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++) {
    g_assert_cmpint(mw_fixtures_add_treasure(fixtures, (MwTreasure){cell, 1, 1}), ==,
                    cell < MW_MAX_TREASURES);
    g_assert_cmpint(mw_fixtures_add_spawner(fixtures, &(MwSpawner){mw_mask_of(cell)}), ==,
                    cell < MW_MAX_SPAWNERS);
    g_assert_cmpint(mw_fixtures_add_script(fixtures, &(MwScriptedRefill){cell}), ==,
                    cell < MW_MAX_SCRIPTS);
  }
  g_assert_cmpint(mw_mask_count(mw_fixtures_find_treasures(fixtures)), ==, MW_MAX_TREASURES);
  g_assert_true(mw_fixtures_add_spawner(fixtures, &(MwSpawner){mw_mask_of(0)}));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/painting/a-hole-takes-all-but-walls", test_a_hole_takes_all_but_walls);
  g_test_add_func("/painting/a-cake-is-painted-and-painted-over-whole",
                  test_a_cake_is_painted_and_painted_over_whole);
  g_test_add_func("/painting/half-a-cake-is-a-leftover", test_half_a_cake_is_a_leftover);
  g_test_add_func("/painting/a-full-list-refuses-and-changes-nothing",
                  test_a_full_list_refuses_and_changes_nothing);
  return g_test_run();
}
