/* The errors of a level that is built wrong. */
#include "analysis/fixtures.h"
#include "analysis/warnings/faults.h"

/* With `cells` NULL, the level must have no fault at all. Otherwise it must have just this one. */
static void assert_fault(MwLevel level, const char *code, const char *cells) {
  MwStage stage;
  mw_stage_compile(&stage, &level);
  g_autoptr(MwReport) report = mw_report_new();
  mw_report_faults(&stage, report);
  g_assert_cmpuint(report->problems->len, ==, cells != NULL);
  if (cells)
    assert_problem(report, code, MW_ERROR, cells);
}

static void assert_sound(MwLevel level) {
  assert_fault(level, NULL, NULL);
}

static void test_a_conveyor_is_marked_where_it_breaks_off(void) {
  MwLevel level = sketch_level(". . . / . . .");
  assert_sound(with_conveyors(level, "> v . / ^ < ."));
  assert_sound(with_conveyors(level, "> > > / . . ."));
  assert_fault(with_conveyors(level, "> v . / . < ."), "broken-conveyor", "1,1");
  assert_fault(with_conveyors(level, "> v v / ^ < <"), "broken-conveyor", "1,2");
}

static void test_circles(void) {
  MwLevel level = sketch_level(". . / . . / . .");
  assert_sound(with_fixtures(level, "portal 2,0 0,1"));
  assert_fault(with_fixtures(level, "portal 2,0 1,0"), "portal-circle", "1,0 2,0");
  assert_fault(with_fixtures(level, "portal 1,1 1,1"), "portal-circle", "1,1");
  assert_sound(with_flows(level, "> < / . . / . ."));
  assert_fault(with_flows(level, ". . / > v / ^ <"), "flow-circle", "1,0 1,1 2,0 2,1");
}

static void test_a_portal_to_no_cell_is_no_part_of_a_circle(void) {
  MwLevel level = with_flows(sketch_level(". . # / . . #"), "> v . / ^ < .");
  assert_fault(with_fixtures(level, "portal 0,0 0,2"), "flow-circle", "0,0 0,1 1,0 1,1");
}

static void test_half_a_cake(void) {
  assert_sound(sketch_level("K2 K2 / K2 K2"));
  assert_fault(sketch_level("K2 K2 K2 / K2 K2 K2"), "broken-cake", "0,2 1,2");
}

static void test_ingredients_without_an_exit(void) {
  assert_fault(sketch_level("I . / . ."), "no-exit", "0,0");
  assert_fault(with_fixtures(sketch_level("I . / . #"), "exit 1,1"), "no-exit", "0,0");
  assert_fault(with_fixtures(sketch_level(". . ."), "spawner 0,0 I; script 0,2 r I"), "no-exit",
               "0,0 0,2");
}

static void test_every_way_to_an_exit_counts(void) {
  MwLevel level = with_fixtures(own_level("I X . / . X ."), "exit 1,2");
  assert_fault(level, "stranded-ingredient", "0,0");
  assert_sound(with_fixtures(level, "portal 1,0 0,2"));
  assert_sound(with_conveyors(level, ". . . / > > >"));
  assert_sound(with_layer(level, MW_LAYER_CONTENT, "I X . / . F5 ."));
  assert_sound(with_layer(level, MW_LAYER_CONTENT, "I X . / . BO ."));

  level = with_fixtures(own_level("I = / = ."), "exit 1,1");
  assert_sound(level);
  assert_fault(without_slides(level), "stranded-ingredient", "0,0");
  assert_fault(with_layer(level, MW_LAYER_CONTENT, "BA = / = ."), "stranded-ingredient", "0,0");
}

static void test_walls_strand_what_is_spawned_or_scripted(void) {
  MwLevel level = with_fixtures(sketch_level(". . ."), "spawner 0,0 0,2 I; script 0,1 I; exit 0,2");
  assert_sound(level);
  assert_fault(with_fixtures(level, "wall 0,1 0,2"), "stranded-ingredient", "0,0 0,1");
}

static void test_a_fault_rules_out_no_win(void) {
  MwLevel level = with_goal(sketch_level("@ r K1 I"), mw_score_goal(1));
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  assert_witness_wins(&level, report);
  assert_problem(report, "broken-cake", MW_ERROR, "0,2");
  assert_problem(report, "no-exit", MW_ERROR, "0,3");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/faults/a-conveyor-is-marked-where-it-breaks-off",
                  test_a_conveyor_is_marked_where_it_breaks_off);
  g_test_add_func("/faults/circles", test_circles);
  g_test_add_func("/faults/a-portal-to-no-cell-is-no-part-of-a-circle",
                  test_a_portal_to_no_cell_is_no_part_of_a_circle);
  g_test_add_func("/faults/half-a-cake", test_half_a_cake);
  g_test_add_func("/faults/ingredients-without-an-exit", test_ingredients_without_an_exit);
  g_test_add_func("/faults/every-way-to-an-exit-counts", test_every_way_to_an_exit_counts);
  g_test_add_func("/faults/walls-strand-what-is-spawned-or-scripted",
                  test_walls_strand_what_is_spawned_or_scripted);
  g_test_add_func("/faults/a-fault-rules-out-no-win", test_a_fault_rules_out_no_win);
  return g_test_run();
}
