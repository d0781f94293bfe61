#include "analysis/fixtures.h"
#include "analysis/warnings.h"

/* With `cells` NULL, the layout must not draw that warning. */
static void assert_layout(MwLevel level, const char *code, const char *cells) {
  MwStage stage;
  mw_stage_compile(&stage, &level);
  g_autoptr(MwReport) report = mw_report_new();
  mw_warn_of_layout(&stage, report);
  if (cells)
    assert_problem(report, code, MW_WARNING, cells);
  else
    g_assert_null(find_problem(report, code));
}

static void test_no_colors(void) {
  MwLevel level = sketch_level("r . .-");
  assert_layout(level, "no-colors", NULL);
  assert_layout(with_colors(level, 0), "no-colors", "0,1 0,2");
  level = with_colors(sketch_level("r g r r"), 0);
  assert_layout(level, "no-colors", "");
  level.settings.rules.refill = MW_REFILL_NONE;
  assert_layout(level, "no-colors", NULL);
}

static void test_cells_under_a_roof_starve(void) {
  MwLevel level = sketch_level(". X = X . / . . . . . / . . . . .");
  assert_layout(level, "starved-cells", "1,2");
  level.settings.rules.diagonal = false;
  assert_layout(level, "starved-cells", "1,1 1,2 1,3 2,1 2,2 2,3");
  level.settings.rules.refill = MW_REFILL_NONE;
  assert_layout(level, "starved-cells", NULL);
}

static void test_what_breaks_or_lets_through_starves_nothing(void) {
  MwLevel level = sketch_level("F5 # . / . . .");
  sketch_layer(&level.layout, MW_LAYER_COVER, ". . L / . . .");
  level.settings.rules.diagonal = false;
  assert_layout(level, "starved-cells", NULL);
}

static void test_opening_match(void) {
  assert_layout(sketch_level("g r r r"), "opening-match", "0,1 0,2 0,3");
  assert_layout(sketch_level(". r r ."), "opening-match", NULL);
}

static void test_goal_already_met(void) {
  MwLevel level = with_goal(sketch_level(". . . ."), mw_jelly_goal(MW_ALL));
  assert_layout(level, "goal-already-met", "");
  sketch_layer(&level.layout, MW_LAYER_FLOOR, ". 1 . .");
  assert_layout(level, "goal-already-met", NULL);
}

static void test_never_ends(void) {
  MwLevel level = open_level(5);
  assert_layout(level, "never-ends", NULL);
  level.limit = (MwLimit){MW_LIMIT_NONE};
  assert_layout(level, "never-ends", "");
  assert_layout(with_goal(level, mw_score_goal(100)), "never-ends", NULL);
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  assert_layout(level, "never-ends", NULL);
}

static bool deadlocks_often(MwLevel level) {
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  return find_problem(report, "frequent-deadlocks") != NULL;
}

static void test_frequent_deadlocks(void) {
  MwLevel level = with_goal(with_colors(open_level(4), 6), mw_score_goal(1000));
  g_assert_true(deadlocks_often(level));
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  g_assert_true(deadlocks_often(level));
  g_assert_false(deadlocks_often(with_goal(open_level(8), mw_score_goal(1000))));
}

static void test_a_puzzle_may_deadlock(void) {
  MwLevel level = with_goal(with_colors(open_level(4), 6), mw_score_goal(200));
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  level.settings.rules.refill = MW_REFILL_NONE;
  g_assert_false(deadlocks_often(level));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/warnings/no-colors", test_no_colors);
  g_test_add_func("/warnings/cells-under-a-roof-starve", test_cells_under_a_roof_starve);
  g_test_add_func("/warnings/what-breaks-or-lets-through-starves-nothing",
                  test_what_breaks_or_lets_through_starves_nothing);
  g_test_add_func("/warnings/opening-match", test_opening_match);
  g_test_add_func("/warnings/goal-already-met", test_goal_already_met);
  g_test_add_func("/warnings/never-ends", test_never_ends);
  g_test_add_func("/warnings/frequent-deadlocks", test_frequent_deadlocks);
  g_test_add_func("/warnings/a-puzzle-may-deadlock", test_a_puzzle_may_deadlock);
  return g_test_run();
}
