/* The "targetCurve" and "targetBot" keys, and what they mean. */
#include "fixtures.h"

#define CURVE(points) PACK("'targetCurve': " points ", 'levels': [{'id': 'a', 'cells': ['. .']}]")
#define BOT(name) PACK("'targetBot': " name ", 'levels': []")

static void test_it_is_straight_between_points_and_level_beyond(void) {
  g_autoptr(MwPack) pack = pack_from_json(CURVE(
      "[{'level': 3, 'percent': 90}, {'level': 7, 'percent': 50}, {'level': 8, 'percent': 100}]"));
  const double expected[] = {0.9, 0.9, 0.9, 0.8, 0.7, 0.6, 0.5, 1, 1, 1};
  for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
    g_assert_cmpfloat_with_epsilon(mw_curve_at(pack->curve, i), expected[i], 1e-9);
}

static void test_saving_keeps_it_and_its_unknown_keys(void) {
  g_autofree char *text = saved_text(
      CURVE("[{'level': 1, 'percent': 0, 'why': 'boss'}, {'level': 50000, 'percent': 100}]"));
  assert_contains(text, "{ \"level\": 1, \"percent\": 0, \"why\": \"boss\" }");
  assert_contains(text, "{ \"level\": 50000, \"percent\": 100 }");
}

static void test_an_empty_list_is_no_curve(void) {
  g_autofree char *text = saved_text(CURVE("[]"));
  g_assert_null(strstr(text, "targetCurve"));
}

static void test_only_the_casual_bot_is_written(void) {
  g_autofree char *casual = saved_text(BOT("'Casual'")), *skilled = saved_text(BOT("'skilled'"));
  assert_contains(casual, "\"targetBot\": \"casual\"");
  g_assert_null(strstr(skilled, "targetBot"));
}

static void test_errors_name_the_point(void) {
  static const Refusal refusals[] = {
      {CURVE("40"), "targetCurve"},
      {CURVE("[40]"), "targetCurve[0]"},
      {CURVE("[{'level': 1}]"), "percent"},
      {CURVE("[{'percent': 1}]"), "level"},
      {CURVE("[{'level': 0, 'percent': 1}]"), "targetCurve[0].level"},
      {CURVE("[{'level': 1, 'percent': 101}]"), "targetCurve[0].percent"},
      {CURVE("[{'level': 1, 'percent': 0.5}]"), "targetCurve[0].percent"},
      {CURVE("[{'level': 2, 'percent': 1}, {'level': 2, 'percent': 9}]"), "at a later level"},
      {BOT("'expert'"), "“expert” is not one of: skilled, casual"},
      {BOT("1"), "targetBot"},
  };
  assert_all_refused(refusals, G_N_ELEMENTS(refusals));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/curve/it-is-straight-between-points-and-level-beyond",
                  test_it_is_straight_between_points_and_level_beyond);
  g_test_add_func("/curve/saving-keeps-it-and-its-unknown-keys",
                  test_saving_keeps_it_and_its_unknown_keys);
  g_test_add_func("/curve/an-empty-list-is-no-curve", test_an_empty_list_is_no_curve);
  g_test_add_func("/curve/only-the-casual-bot-is-written", test_only_the_casual_bot_is_written);
  g_test_add_func("/curve/errors-name-the-point", test_errors_name_the_point);
  return g_test_run();
}
