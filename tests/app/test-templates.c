/* The levels that new ones start from. */
#include "analysis/check.h"
#include "app/templates/templates.h"
#include "pack/reshape/turn.h"

static void test_each_is_winnable_as_it_stands(void) {
  for (int index = 0; index < mw_template_count(); index++) {
    MwLevel level;
    mw_template_fill(index, &level);
    g_autoptr(MwReport) report = mw_check(&level, NULL);
    g_test_message("%s: %s", mw_template_label(index),
                   report->problems->len > 0 ? mw_report_problem(report, 0)->message : "");
    g_assert_cmpint(report->verdict, ==, MW_WINNABLE);
    g_assert_cmpuint(report->problems->len, ==, 0);
  }
}

static void test_each_is_symmetric_and_unlike_the_others(void) {
  for (int index = 0; index < mw_template_count(); index++) {
    MwLevel level, other;
    mw_template_fill(index, &level);
    MwLayout flipped = level.layout;
    mw_layout_turn(&flipped, MW_FLIP_LEFT_RIGHT);
    g_assert_true(mw_layout_equal(&flipped, &level.layout));
    for (int earlier = 0; earlier < index; earlier++) {
      mw_template_fill(earlier, &other);
      g_assert_false(mw_layout_equal(&other.layout, &level.layout));
    }
  }
}

static void test_the_last_used_is_at_first_nine_by_nine(void) {
  MwLevel level;
  mw_template_fill_last_used(&level);
  g_assert_cmpint(mw_mask_count(mw_layout_cells(&level.layout)), ==, 81);
  mw_template_set_last_used(0);
  mw_template_fill_last_used(&level);
  g_assert_cmpint(mw_mask_count(mw_layout_cells(&level.layout)), ==, 49);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/templates/winnable", test_each_is_winnable_as_it_stands);
  g_test_add_func("/templates/symmetric", test_each_is_symmetric_and_unlike_the_others);
  g_test_add_func("/templates/last-used", test_the_last_used_is_at_first_nine_by_nine);
  return g_test_run();
}
