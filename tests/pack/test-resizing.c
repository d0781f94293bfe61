/* Inserting and deleting rows and columns, and resizing about an anchor. */
#include "engine/conveyors.h"
#include "pack/reshape/size.h"
#include "pack/reshaping.h"

static void test_each_anchor_keeps_its_part(void) {
  static const char *const grown[MW_N_ANCHORS] = {
      "X . . / . . . / . . .", ". X . / . . . / . . .", ". . X / . . . / . . .",
      ". . . / X . . / . . .", ". . . / . X . / . . .", ". . . / . . X / . . .",
      ". . . / . . . / X . .", ". . . / . . . / . X .", ". . . / . . . / . . X"};
  for (MwAnchor anchor = 0; anchor < MW_N_ANCHORS; anchor++) {
    MwLayout layout = sketch("X");
    mw_layout_set_size(&layout, 2, 2, anchor);
    mw_layout_set_size(&layout, 3, 3, anchor);
    assert_contents(&layout, grown[anchor]);
    mw_layout_set_size(&layout, 1, 1, anchor);
    assert_contents(&layout, "X");
  }
}

static void test_what_cannot_be_done_changes_nothing(void) {
  MwLayout layout = sketch("r g / b y");
  g_assert_false(mw_layout_insert(&layout, MW_ROWS, 3, 1));
  g_assert_false(mw_layout_insert(&layout, MW_ROWS, -1, 1));
  g_assert_false(mw_layout_insert(&layout, MW_COLUMNS, 0, MW_MAX_SIZE - 1));
  g_assert_false(mw_layout_delete(&layout, MW_COLUMNS, 0, 2));
  g_assert_false(mw_layout_delete(&layout, MW_ROWS, 2, 1));
  assert_contents(&layout, "r g / b y");
}

static void test_a_new_line_continues_what_it_cuts(void) {
  MwLayout layout = sketch("# # / r g / b y / . .");
  sketch_layer(&layout, MW_LAYER_FLOOR, ". . / 1 1 / 2 1 / . .");
  sketch_conveyors(&layout, ". . / > v / ^ < / . .");
  sketch_flows(&layout, ". . / . . / . . / . <");
  sketch_fixtures(&layout, "treasure 1,0 1,1; portal 3,0 1,1; wall 1,0 1,1; wall 2,0 3,0; "
                           "wall 2,1 3,1");
  g_assert_true(mw_layout_insert(&layout, MW_COLUMNS, 1, 1));
  assert_contents(&layout, "# # # / r . g / b . y / . . .");
  assert_layer(&layout, MW_LAYER_FLOOR, ". . . / 1 1 1 / 2 . 1 / . . .");
  g_assert_true(has_fixtures(&layout,
                             "treasure 1,0 1,2; portal 3,0 1,2; wall 1,0 1,1; wall 2,0 3,0; "
                             "wall 2,1 3,1; wall 2,2 3,2",
                             ". . . / > > v / ^ < < / . . .", ". . . / . . . / . . . / . < <"));
}

static void test_a_cake_is_never_cut(void) {
  MwLayout layout = sketch("K2 K2 K3 K3 / K2 K2 K3 K3");
  mw_layout_insert(&layout, MW_COLUMNS, 1, 2);
  assert_contents(&layout, "K2 K2 . . K3 K3 / K2 K2 . . K3 K3");
  mw_layout_set_size(&layout, 2, 5, MW_ANCHOR_TOP_LEFT);
  assert_contents(&layout, "K2 K2 . . . / K2 K2 . . .");
}

static void test_a_deleted_line_takes_only_its_share(void) {
  MwLayout layout = sketch("r g b / . . .");
  sketch_fixtures(&layout, "treasure 1,0 1,2; portal 1,0 0,1; portal 1,2 0,0; wall 0,1 0,2; "
                           "spawner 0,1 0,2 I total=3; script 0,1 r; exit 1,1 1,2");
  g_assert_true(mw_layout_delete(&layout, MW_COLUMNS, 1, 1));
  assert_contents(&layout, "r b / . .");
  assert_fixtures(&layout, "treasure 1,0 1,1; portal 1,1 0,0; wall 0,0 0,1; "
                           "spawner 0,1 I total=3; exit 1,1");
}

static void test_exits_and_spawners_keep_to_their_edges(void) {
  MwLayout layout = sketch(". . / . .");
  sketch_fixtures(&layout, "spawner 0,0 I; script 0,1 r; exit 1,0 1,1");
  mw_layout_set_size(&layout, 6, 2, MW_ANCHOR_CENTER);
  assert_fixtures(&layout, "spawner 0,0 I; script 0,1 r; exit 5,0 5,1");
  mw_layout_set_size(&layout, 3, 2, MW_ANCHOR_CENTER);
  assert_fixtures(&layout, "spawner 0,0 I; script 0,1 r; exit 2,0 2,1");
}

static void test_growth_has_plain_cells_and_longer_conveyors(void) {
  MwLayout layout = sketch(". . / . #");
  sketch_layer(&layout, MW_LAYER_FLOOR, "1 1 / 1 .");
  sketch_conveyors(&layout, "> > / . .");
  mw_layout_set_size(&layout, 2, 4, MW_ANCHOR_CENTER);
  assert_contents(&layout, ". . . . / . . # .");
  assert_layer(&layout, MW_LAYER_FLOOR, ". 1 1 . / . 1 . .");
  assert_conveyors(&layout, "> > > > / . . . .");
}

typedef struct {
  MwAxis axis;
  int position;
} Line;

static Line any_seam(GRand *rand, const MwLayout *layout) {
  MwAxis axis = g_rand_boolean(rand) ? MW_ROWS : MW_COLUMNS;
  return (Line){axis,
                g_rand_int_range(rand, 0, (axis == MW_ROWS ? layout->rows : layout->cols) + 1)};
}

/* But for cakes, which step aside for a new line and so lie across it. */
static void a_delete_undoes_an_insert(GRand *rand, MwLayout layout) {
  mw_parts_clear(&layout, MW_LAYER_PART(MW_LAYER_CONTENT),
                 mw_layout_find_traits(&layout, MW_LARGE));
  layout = tidied(layout);
  Line line = any_seam(rand, &layout);
  int count = g_rand_int_range(rand, 1, 4);
  MwLayout result = layout;
  if (mw_layout_insert(&result, line.axis, line.position, count))
    g_assert_true(mw_layout_delete(&result, line.axis, line.position, count));
  assert_equal(&result, &layout);
}

/* Two cells that trade places are a loop, but one that cannot be made longer. */
static gboolean has_frail_conveyor(const MwLayout *layout) {
  MwConveyors conveyors;
  mw_conveyors_compile(&conveyors, layout);
  MW_FOR_EACH_CELL(cell, conveyors.looped)
    if (layout->fixtures.conveyor_directions[conveyors.next[cell]] ==
        mw_opposite(layout->fixtures.conveyor_directions[cell]))
      return TRUE;
  return mw_mask_any(conveyors.broken);
}

static void an_insert_breaks_nothing(GRand *rand, MwLayout layout) {
  layout = tidied(layout);
  Line line = any_seam(rand, &layout);
  MwLayout result = layout;
  mw_layout_insert(&result, line.axis, line.position, 1);
  assert_saves(&result);
  g_assert_false(has_half_a_cake(&result));
  g_assert_cmpint(mw_mask_count(mw_cakes_find(&result).corners), ==,
                  mw_mask_count(mw_cakes_find(&layout).corners));
  g_assert_true(has_frail_conveyor(&layout) || !has_frail_conveyor(&result));
}

static void any_size_can_be_saved(GRand *rand, MwLayout layout) {
  int rows = g_rand_int_range(rand, 1, MW_MAX_SIZE + 1);
  int cols = g_rand_int_range(rand, 1, MW_MAX_SIZE + 1);
  gboolean had_half = has_half_a_cake(&layout);
  mw_layout_set_size(&layout, rows, cols, g_rand_int_range(rand, 0, MW_N_ANCHORS));
  g_assert_cmpint(layout.rows, ==, rows);
  g_assert_cmpint(layout.cols, ==, cols);
  g_assert_true(had_half || !has_half_a_cake(&layout));
  assert_saves(&layout);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/resizing/each-anchor-keeps-its-part", test_each_anchor_keeps_its_part);
  g_test_add_func("/resizing/what-cannot-be-done-changes-nothing",
                  test_what_cannot_be_done_changes_nothing);
  g_test_add_func("/resizing/a-new-line-continues-what-it-cuts",
                  test_a_new_line_continues_what_it_cuts);
  g_test_add_func("/resizing/a-cake-is-never-cut", test_a_cake_is_never_cut);
  g_test_add_func("/resizing/a-deleted-line-takes-only-its-share",
                  test_a_deleted_line_takes_only_its_share);
  g_test_add_func("/resizing/exits-and-spawners-keep-to-their-edges",
                  test_exits_and_spawners_keep_to_their_edges);
  g_test_add_func("/resizing/growth-has-plain-cells-and-longer-conveyors",
                  test_growth_has_plain_cells_and_longer_conveyors);
  add_property("/resizing/a-delete-undoes-an-insert", a_delete_undoes_an_insert);
  add_property("/resizing/an-insert-breaks-nothing", an_insert_breaks_nothing);
  add_property("/resizing/any-size-can-be-saved", any_size_can_be_saved);
  return g_test_run();
}
