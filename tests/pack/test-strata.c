/* Hiding and locking layers. */
#include "engine/paint.h"
#include "pack/reshape/clip.h"
#include "pack/reshape/strata.h"
#include "pack/reshaping.h"

#define ALL_STRATA (MW_STRATUM_BIT(MW_N_STRATA) - 1)

static MwLayout furnished(void) {
  MwLayout layout = sketch("# r . / . . .");
  sketch_layer(&layout, MW_LAYER_FLOOR, ". . 1 / . . .");
  sketch_layer(&layout, MW_LAYER_COVER, ". . . / L . .");
  sketch_fixtures(&layout, "exit 1,1");
  return layout;
}

static MwLayout paint_all(MwStratum locked, MwLayer layer, MwThing thing) {
  MwLayout before = furnished(), after = before;
  MW_FOR_EACH_IN_LAYOUT(cell, &after)
    mw_layout_paint(&after, cell, layer, mw_item(thing));
  return mw_strata_protect(&before, &after, MW_STRATUM_BIT(locked));
}

static void test_hiding_takes_away_only_its_own(void) {
  MwLayout layout = furnished();
  MwLayout shown =
      mw_strata_hide(&layout, MW_STRATUM_BIT(MW_STRATUM_PIECES) | MW_STRATUM_BIT(MW_STRATUM_FLOOR));
  assert_contents(&shown, "# _ _ / _ _ _");
  assert_layer(&shown, MW_LAYER_FLOOR, ". . . / . . .");
  assert_layer(&shown, MW_LAYER_COVER, ". . . / L . .");
  assert_fixtures(&shown, "exit 1,1");
  shown = mw_strata_hide(&layout,
                         MW_STRATUM_BIT(MW_STRATUM_SHAPE) | MW_STRATUM_BIT(MW_STRATUM_FIXTURES));
  assert_contents(&shown, "_ r . / . . .");
  assert_fixtures(&shown, NULL);
}

static void test_no_hole_swallows_what_is_locked(void) {
  static const char *const expected[MW_N_STRATA] = {
      [MW_STRATUM_SHAPE] = "# r . / . . .",    [MW_STRATUM_FLOOR] = "# # . / # # #",
      [MW_STRATUM_PIECES] = "# r # / # # #",   [MW_STRATUM_COVERS] = "# # # / . # #",
      [MW_STRATUM_FIXTURES] = "# # # / # . #",
  };
  for (MwStratum locked = 0; locked < MW_N_STRATA; locked++) {
    MwLayout layout = paint_all(locked, MW_LAYER_CONTENT, MW_HOLE);
    assert_contents(&layout, expected[locked]);
  }
}

static void test_a_locked_shape_masks_the_paint(void) {
  MwLayout layout = paint_all(MW_STRATUM_SHAPE, MW_LAYER_FLOOR, MW_JELLY);
  assert_contents(&layout, "# r . / . . .");
  assert_layer(&layout, MW_LAYER_FLOOR, ". 1 1 / 1 1 1");
}

static void test_painting_what_is_locked_fills_no_hole(void) {
  MwLayout expected = furnished(), layout = paint_all(MW_STRATUM_FLOOR, MW_LAYER_FLOOR, MW_JELLY);
  assert_equal(&layout, &expected);
  layout = paint_all(MW_STRATUM_PIECES, MW_LAYER_CONTENT, MW_STONE);
  assert_equal(&layout, &expected);
}

static void test_each_thing_has_its_stratum(void) {
  g_assert_cmpint(mw_stratum_of_thing(&mw_built_ins, MW_GAP), ==, MW_STRATUM_SHAPE);
  g_assert_cmpint(mw_stratum_of_thing(&mw_built_ins, MW_TREASURE), ==, MW_STRATUM_FLOOR);
  g_assert_cmpint(mw_stratum_of_thing(&mw_built_ins, MW_JAM), ==, MW_STRATUM_FLOOR);
  g_assert_cmpint(mw_stratum_of_thing(&mw_built_ins, MW_CAKE), ==, MW_STRATUM_PIECES);
  g_assert_cmpint(mw_stratum_of_thing(&mw_built_ins, MW_LOCK), ==, MW_STRATUM_COVERS);
}

static MwLayout any_paste(GRand *rand, MwLayout layout) {
  MwLayout model = any_layout_like(rand, &layout);
  MwClip clip = mw_clip_copy(&model, any_selection(rand, &model));
  mw_clip_stamp(&clip, &layout, clip.row, clip.col);
  return layout;
}

/* With random pieces wherever these strata have nothing. */
static MwLayout only(MwStrata strata, const MwLayout *layout) {
  MwLayout shown = mw_strata_hide(layout, ALL_STRATA & ~strata);
  MW_FOR_EACH_IN_LAYOUT(cell, &shown)
    if (mw_layout_content(&shown, cell).thing == MW_NOTHING)
      shown.items[MW_LAYER_CONTENT][cell] = mw_item(MW_PIECE);
  return shown;
}

static void what_is_locked_never_changes(GRand *rand, MwLayout before) {
  before = tidied(before);
  MwStrata locked = g_rand_int_range(rand, 0, ALL_STRATA + 1);
  MwLayout after = any_paste(rand, before), result = mw_strata_protect(&before, &after, locked);
  MwLayout old = only(locked, &before), new = only(locked, &result), tidy = tidied(result);
  assert_equal(&new, &old);
  assert_equal(&result, &tidy);
  assert_saves(&result);
}

static void a_refused_edit_is_no_edit(GRand *rand, MwLayout before) {
  MwLayout after = before;
  MW_FOR_EACH_CELL(cell, mw_mask_and(any_selection(rand, &before), mw_layout_cells(&before)))
    mw_layout_paint(&after, cell, MW_LAYER_CONTENT, mw_item(MW_HOLE));
  MwLayout result = mw_strata_protect(&before, &after, MW_STRATUM_BIT(MW_STRATUM_SHAPE));
  assert_equal(&result, &before);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/strata/hiding-takes-away-only-its-own", test_hiding_takes_away_only_its_own);
  g_test_add_func("/strata/no-hole-swallows-what-is-locked", test_no_hole_swallows_what_is_locked);
  g_test_add_func("/strata/a-locked-shape-masks-the-paint", test_a_locked_shape_masks_the_paint);
  g_test_add_func("/strata/painting-what-is-locked-fills-no-hole",
                  test_painting_what_is_locked_fills_no_hole);
  g_test_add_func("/strata/each-thing-has-its-stratum", test_each_thing_has_its_stratum);
  add_property("/strata/what-is-locked-never-changes", what_is_locked_never_changes);
  add_property("/strata/a-refused-edit-is-no-edit", a_refused_edit_is_no_edit);
  return g_test_run();
}
