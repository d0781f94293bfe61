/* Presets, and the edits of a target curve's points. */
#include "app/curve/points.h"

/* Takes the curve. The text is such as "1:90 10:60". */
static void assert_points(MwTargetCurve *taken, const char *expected) {
  g_autoptr(MwTargetCurve) curve = taken;
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; curve && i < curve->len; i++) {
    MwTargetPoint point = g_array_index(curve, MwTargetPoint, i);
    g_string_append_printf(text, "%s%d:%d", i ? " " : "", point.level, point.percent);
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static MwTargetCurve *preset(MwPresetShape shape, int n_levels) {
  return mw_curve_from_preset((MwPreset){shape, 90, 70, .depth = 30, .tooth = 4}, n_levels);
}

static void test_presets_span_the_pack(void) {
  assert_points(preset(MW_PRESET_FLAT, 11), "1:90 11:90");
  assert_points(preset(MW_PRESET_RAMP, 11), "1:90 11:70");
  assert_points(preset(MW_PRESET_SAWTOOTH, 11), "1:90 4:54 5:82 8:46 9:74 11:50");
  assert_points(preset(MW_PRESET_SAWTOOTH, 5), "1:90 4:45 5:70");
  for (MwPresetShape shape = 0; shape < MW_N_PRESETS; shape++)
    assert_points(preset(shape, 1), "1:90");
}

static void test_the_usual_tooth_comes_twice(void) {
  for (int n_levels = 3; n_levels < 30; n_levels++) {
    MwPreset teeth = {MW_PRESET_SAWTOOTH, 90, 60, .depth = 30, mw_usual_tooth(n_levels)};
    g_autoptr(MwTargetCurve) curve = mw_curve_from_preset(teeth, n_levels);
    g_assert_cmpint(teeth.tooth, <, n_levels);
    g_assert_cmpfloat(mw_curve_at(curve, teeth.tooth), >, mw_curve_at(curve, teeth.tooth - 1));
  }
  g_assert_cmpint(mw_usual_tooth(1), ==, 2);
  g_assert_cmpint(mw_usual_tooth(500), ==, 10);
}

static void test_no_tooth_reaches_zero(void) {
  assert_points(mw_curve_from_preset((MwPreset){MW_PRESET_SAWTOOTH, 20, 20, 99, 2}, 2), "1:20 2:1");
}

static void test_points_come_and_go(void) {
  g_autoptr(MwTargetCurve) ramp = preset(MW_PRESET_RAMP, 9), single = preset(MW_PRESET_FLAT, 1);
  assert_points(mw_curve_with(NULL, (MwTargetPoint){3, 40}), "3:40");
  assert_points(mw_curve_with(ramp, (MwTargetPoint){3, 40}), "1:90 3:40 9:70");
  assert_points(mw_curve_with(ramp, (MwTargetPoint){9, 40}), "1:90 9:40");
  assert_points(mw_curve_without(ramp, 1), "9:70");
  assert_points(mw_curve_without(ramp, 2), "1:90 9:70");
  g_assert_null(mw_curve_without(single, 1));
}

static void test_a_point_passes_no_other_and_stays_in_the_pack(void) {
  g_autoptr(MwTargetCurve) ramp = preset(MW_PRESET_RAMP, 9);
  assert_points(mw_curve_moved(ramp, 1, &(MwTargetPoint){50, 120}, 12), "8:100 9:70");
  assert_points(mw_curve_moved(ramp, 9, &(MwTargetPoint){50, -3}, 12), "1:90 12:0");
  assert_points(mw_curve_moved(ramp, 5, &(MwTargetPoint){-4, 10}, 12), "1:90 2:10 9:70");
  assert_points(mw_curve_moved(ramp, 1, &(MwTargetPoint){50, 5}, 4), "4:5 9:70");
}

static void test_points_past_the_end_give_way_to_one_at_it(void) {
  g_autoptr(MwTargetCurve) curve = preset(MW_PRESET_SAWTOOTH, 11);
  assert_points(mw_curve_within(curve, 12), "1:90 4:54 5:82 8:46 9:74 11:50");
  assert_points(mw_curve_within(curve, 10), "1:90 4:54 5:82 8:46 9:74 10:62");
  assert_points(mw_curve_within(curve, 5), "1:90 4:54 5:82");
  assert_points(mw_curve_within(curve, 1), "1:90");
  assert_points(mw_curve_within(NULL, 1), "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/curve-points/presets-span-the-pack", test_presets_span_the_pack);
  g_test_add_func("/curve-points/no-tooth-reaches-zero", test_no_tooth_reaches_zero);
  g_test_add_func("/curve-points/points-come-and-go", test_points_come_and_go);
  g_test_add_func("/curve-points/a-point-passes-no-other-and-stays-in-the-pack",
                  test_a_point_passes_no_other_and_stays_in_the_pack);
  g_test_add_func("/curve-points/points-past-the-end-give-way-to-one-at-it",
                  test_points_past_the_end_give_way_to_one_at_it);
  g_test_add_func("/curve-points/the-usual-tooth-comes-twice", test_the_usual_tooth_comes_twice);
  return g_test_run();
}
