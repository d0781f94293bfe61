#include "analysis/fixtures.h"
#include "analysis/warnings/warnings.h"

/* With `cells` NULL, the layout must not draw that warning. */
static void assert_layout(MwLevel level, const char *code, const char *cells) {
  MwStage stage;
  mw_stage_compile(&stage, &level);
  g_autoptr(MwReport) report = mw_report_new();
  mw_warn_of_fixtures(&stage, report);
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

static bool seldom_ends(int size, int colors) {
  MwLevel level = with_colors(open_level(size), colors);
  level.limit = (MwLimit){MW_LIMIT_NONE};
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  return mw_report_has(report, "seldom-ends");
}

static void test_seldom_ends(void) {
  g_assert_true(seldom_ends(9, 5));
  g_assert_false(seldom_ends(5, 6));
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

static void test_any_route_feeds_a_cell(void) {
  MwLevel level = without_slides(sketch_level(". = / . ."));
  assert_layout(level, "starved-cells", "1,1");
  assert_layout(with_fixtures(level, "portal 1,0 1,1"), "starved-cells", NULL);
  assert_layout(with_fixtures(level, "spawner 1,1"), "starved-cells", NULL);
  assert_layout(with_flows(level, ". . / > ."), "starved-cells", NULL);
  assert_layout(with_conveyors(level, ". . / > >"), "starved-cells", NULL);
  assert_layout(with_fixtures(level, "wall 0,0 1,0"), "starved-cells", "1,0 1,1");
}

static void test_cells_that_are_not_for_pieces_do_not_starve(void) {
  assert_layout(without_slides(sketch_level("= = / I _ / F1 _")), "starved-cells", NULL);
  assert_layout(without_slides(sketch_level("= = / . F1 / _ _")), "starved-cells", "1,0 1,1 2,0");
}

static void test_all_of_what_the_level_lacks(void) {
  MwLevel level = collect(own_level(". . . ."), MOLD, MW_ALL);
  assert_layout(level, "goal-already-met", "");
  assert_layout(with_layer(level, MW_LAYER_CONTENT, ". . . ML"), "goal-already-met", NULL);
  level = with_goal(sketch_level(". . . CF"), mw_thing_goal(MW_CHOCOLATE, MW_ALL));
  assert_layout(level, "goal-already-met", "");
  assert_layout(with_goal(level, mw_score_goal(5000)), "goal-already-met", NULL);
  level = with_goal(sketch_level("_ . . ."), mw_thing_goal(MW_CRATE, MW_ALL));
  assert_layout(with_fixtures(level, "script 0,0 B1"), "goal-already-met", NULL);
  level = with_goal(sketch_level(". X"), mw_thing_goal(MW_JAM, MW_ALL));
  assert_layout(with_layer(level, MW_LAYER_GROUND, "J ."), "goal-already-met", "");
}

static void test_a_cake_on_a_conveyor(void) {
  MwLevel level = sketch_level("K1 K1 . / K1 K1 . / . . .");
  assert_layout(with_conveyors(level, ". . . / > > > / . . ."), "cake-on-conveyor", "1,0 1,1");
  assert_layout(with_conveyors(level, ". . . / . . . / > > >"), "cake-on-conveyor", NULL);
}

static void test_a_treasure_without_jelly(void) {
  MwLevel level = with_fixtures(own_level(". . ."), "treasure 0,0 0,1");
  assert_layout(with_layer(level, MW_LAYER_FLOOR, ". . 1"), "bare-treasure", "0,0 0,1");
  assert_layout(with_layer(level, MW_LAYER_FLOOR, ". MO ."), "bare-treasure", NULL);
}

static void test_fixtures_off_cells(void) {
  MwLevel level = sketch_level(". # =");
  assert_layout(with_fixtures(level, "exit 0,0 0,1"), "fixture-off-cell", "0,1");
  assert_layout(with_fixtures(level, "portal 0,0 0,2"), "fixture-off-cell", "0,2");
  assert_layout(with_fixtures(level, "spawner 0,1 I"), "fixture-off-cell", "0,1");
  assert_layout(with_fixtures(level, "script 0,2 r"), "fixture-off-cell", "0,2");
  assert_layout(with_flows(level, "> > ."), "fixture-off-cell", "0,1");
  assert_layout(with_conveyors(level, ". . <"), "fixture-off-cell", "0,2");
  assert_layout(with_fixtures(level, "wall 0,1 0,2"), "fixture-off-cell", NULL);
}

static void test_a_script_off_a_source(void) {
  MwLevel level = with_fixtures(sketch_level(". / ."), "script 0,0 r; script 1,0 r");
  assert_layout(level, "script-off-source", "1,0");
  assert_layout(with_fixtures(level, "spawner 1,0"), "script-off-source", NULL);
}

static void test_spawners_that_do_nothing(void) {
  MwLevel level = sketch_level(". = / . .");
  assert_layout(with_fixtures(level, "spawner 0,0"), "idle-spawner", "0,0");
  assert_layout(with_fixtures(level, "spawner 0,0 F1"), "idle-spawner", "0,0");
  assert_layout(with_fixtures(level, "spawner 0,0 B1 chance=0"), "idle-spawner", "0,0");
  assert_layout(with_fixtures(level, "spawner 0,0 B1 chance=0 least=1"), "idle-spawner", NULL);
  assert_layout(with_fixtures(level, "spawner 1,1"), "idle-spawner", NULL);
  level = with_fixtures(level, "spawner 0,0 B1");
  assert_layout(level, "spawner-without-refill", NULL);
  assert_layout(without_refills(level), "spawner-without-refill", "0,0");
}

static void test_least_above_most(void) {
  MwLevel level = sketch_level(".");
  assert_layout(with_fixtures(level, "spawner 0,0 B1 least=3 most=2"), "least-above-most", "0,0");
  assert_layout(with_fixtures(level, "spawner 0,0 B1 least=2 most=2"), "least-above-most", NULL);
  assert_layout(with_fixtures(level, "spawner 0,0 B1 least=3"), "least-above-most", NULL);
}

static void test_listed_things_that_do_not_fall(void) {
  assert_layout(
      with_fixtures(own_level(". . ."), "spawner 0,0 B1 X; script 0,1 BO; script 0,2 r BA"),
      "cannot-enter", "0,0 0,2");
}

static void test_exits_without_ingredients(void) {
  MwLevel level = with_fixtures(sketch_level(". / ."), "exit 1,0");
  assert_layout(level, "unused-exit", "1,0");
  assert_layout(with_fixtures(level, "spawner 0,0 I"), "unused-exit", NULL);
}

static void test_an_ingredient_on_an_exit(void) {
  MwLevel level = with_fixtures(sketch_level("I I I"), "exit 0,0 0,1");
  assert_layout(with_layer(level, MW_LAYER_COVER, "L . ."), "ingredient-on-exit", "0,1");
}

static void test_an_ingredient_that_needs_swaps(void) {
  MwLevel level = with_fixtures(own_level("I I / . ."), "exit 1,1");
  assert_layout(level, "ingredient-needs-swaps", "0,0");
  assert_layout(with_conveyors(level, ". . / > >"), "ingredient-needs-swaps", NULL);
  assert_layout(with_layer(level, MW_LAYER_CONTENT, "I F1 / . ."), "ingredient-needs-swaps", NULL);
  assert_layout(with_layer(level, MW_LAYER_CONTENT, "BA I / . ."), "ingredient-needs-swaps", NULL);
}

static void test_harsh_countdowns(void) {
  MwLevel level = with_goal(open_level(7), mw_score_goal(10000));
  level.layout.items[MW_LAYER_CONTENT][mw_cell(6, 0)] = mw_countdown(MW_RED, 2);
  g_autoptr(MwReport) harsh = mw_check(&level, NULL);
  assert_problem(harsh, "harsh-countdowns", MW_WARNING, "6,0");
  level.layout.items[MW_LAYER_CONTENT][mw_cell(6, 0)] = mw_countdown(MW_RED, 25);
  g_autoptr(MwReport) mild = mw_check(&level, NULL);
  g_assert_null(find_problem(mild, "harsh-countdowns"));
}

static void assert_play(MwLevel level, const char *code, bool expected) {
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  g_assert_cmpint(find_problem(report, code) != NULL, ==, expected);
}

static void test_runaway_cascades(void) {
  MwLevel level = open_level(8);
  level.limit.amount = 1;
  assert_play(with_colors(level, 2), "runaway-cascades", true);
  assert_play(with_colors(level, 4), "runaway-cascades", false);
}

static void test_a_level_that_wins_itself(void) {
  MwLevel level = open_level(6);
  level.limit.amount = 6;
  assert_play(with_goal(level, mw_score_goal(200)), "wins-itself", true);
  assert_play(with_goal(level, mw_score_goal(600)), "wins-itself", false);
  assert_play(level, "wins-itself", false);
  assert_play(with_goal(level, mw_jelly_goal(MW_ALL)), "wins-itself", false);
  level.limit.amount = 2;
  assert_play(with_goal(level, mw_score_goal(200)), "wins-itself", false);
}

/* Its one game scores 100. */
static void test_stars_out_of_reach(void) {
  MwLevel level = with_goal(without_refills(sketch_level("r r g r")), mw_color_goal(MW_RED, 3));
  level.limit.amount = 1;
  assert_play(level, "stars-out-of-reach", false);
  memcpy(level.stars, (int[]){50, 100, 120}, sizeof level.stars);
  assert_play(level, "stars-out-of-reach", false);
  memcpy(level.stars, (int[]){200, 300, 400}, sizeof level.stars);
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  g_assert_cmpstr(find_problem(report, "stars-out-of-reach")->message, ==,
                  "Star 2 needs 300 points, and the best of the skilled bot’s wins scored 100. "
                  "Lower it.");
}

static void test_a_goal_that_the_opening_meets(void) {
  MwLevel level = with_fixtures(sketch_level("I . / _ ."), "exit 1,0");
  assert_layout(collect(level, MW_INGREDIENT, MW_ALL), "goal-already-met", "");
  assert_layout(collect(level, MW_INGREDIENT, 1), "goal-already-met", "");
  level = with_layer(level, MW_LAYER_CONTENT, "I I / _ .");
  assert_layout(collect(level, MW_INGREDIENT, MW_ALL), "goal-already-met", NULL);
}

static void test_nothing_enters_through_stone(void) {
  MwLevel level = own_level("X F1 BO / . . .");
  assert_layout(with_fixtures(level, "script 0,0 r; script 0,1 r; script 0,2 r"),
                "script-off-source", "0,0");
  assert_layout(with_fixtures(level, "spawner 0,0 B1; spawner 0,2 B1"), "blocked-spawner", "0,0");
  assert_layout(with_fixtures(level, "spawner 0,0 0,1 B1"), "blocked-spawner", NULL);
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
  g_test_add_func("/warnings/seldom-ends", test_seldom_ends);
  g_test_add_func("/warnings/frequent-deadlocks", test_frequent_deadlocks);
  g_test_add_func("/warnings/a-puzzle-may-deadlock", test_a_puzzle_may_deadlock);
  g_test_add_func("/warnings/any-route-feeds-a-cell", test_any_route_feeds_a_cell);
  g_test_add_func("/warnings/cells-that-are-not-for-pieces-do-not-starve",
                  test_cells_that_are_not_for_pieces_do_not_starve);
  g_test_add_func("/warnings/all-of-what-the-level-lacks", test_all_of_what_the_level_lacks);
  g_test_add_func("/warnings/a-cake-on-a-conveyor", test_a_cake_on_a_conveyor);
  g_test_add_func("/warnings/a-treasure-without-jelly", test_a_treasure_without_jelly);
  g_test_add_func("/warnings/fixtures-off-cells", test_fixtures_off_cells);
  g_test_add_func("/warnings/a-script-off-a-source", test_a_script_off_a_source);
  g_test_add_func("/warnings/spawners-that-do-nothing", test_spawners_that_do_nothing);
  g_test_add_func("/warnings/least-above-most", test_least_above_most);
  g_test_add_func("/warnings/listed-things-that-do-not-fall", test_listed_things_that_do_not_fall);
  g_test_add_func("/warnings/exits-without-ingredients", test_exits_without_ingredients);
  g_test_add_func("/warnings/an-ingredient-on-an-exit", test_an_ingredient_on_an_exit);
  g_test_add_func("/warnings/an-ingredient-that-needs-swaps", test_an_ingredient_that_needs_swaps);
  g_test_add_func("/warnings/harsh-countdowns", test_harsh_countdowns);
  g_test_add_func("/warnings/runaway-cascades", test_runaway_cascades);
  g_test_add_func("/warnings/a-level-that-wins-itself", test_a_level_that_wins_itself);
  g_test_add_func("/warnings/stars-out-of-reach", test_stars_out_of_reach);
  g_test_add_func("/warnings/a-goal-that-the-opening-meets", test_a_goal_that_the_opening_meets);
  g_test_add_func("/warnings/nothing-enters-through-stone", test_nothing_enters_through_stone);
  return g_test_run();
}
