/* "Score and goals" and "The end of a move": winning, losing and stars. */
#include "engine/example.h"

/* One swap that collects some of everything; the pair in the last row keeps the game going. */
static void assert_goal_takes(MwGoal goal, int amount) {
  MwLevel level =
      example_level("r- r g r b* F1 F5 @ g| y / X X X X X X X X X X / c- w- X X X X X X X X");
  sketch_layer(&level.layout, MW_LAYER_FLOOR,
               "1 1 2 . . . . . . . / . . . . . . . . . . / . . . . . . . . . .");
  sketch_layer(&level.layout, MW_LAYER_COVER,
               ". . . . . . . . . L / . . . . . . . . . . / . . . . . . . . . .");
  level.settings.rules.wrapped = MW_WRAPPED_ONCE;
  level.n_goals = 1;
  for (goal.amount = amount; goal.amount <= amount + 1; goal.amount++) {
    level.goals[0] = goal;
    Twin twin;
    twin_start(&twin, &level, 0);
    twin_make(&twin, "0,3-0,2");
    g_assert_cmpint(mw_game_goal_progress(&twin.game, 0), ==, amount);
    g_assert_cmpint(twin.game.status, ==, goal.amount == amount ? MW_WON : MW_PLAYING);
  }
}

/* The row stripe clears four pieces. The color bomb among them takes the yellow one, whose lock
 * has just gone. The layers are three of jelly, two of frosting and the lock. */
static void test_each_goal_is_met_at_its_amount(void) {
  assert_goal_takes(mw_score_goal(1), GROUP(3) + 5 * BLAST + 6 * LAYER);
  assert_goal_takes(mw_color_goal(MW_RED, 1), 3);
  assert_goal_takes(mw_color_goal(MW_GREEN, 1), 2);
  assert_goal_takes(mw_jelly_goal(1), 2);
  assert_goal_takes(mw_thing_goal(MW_STRIPED_ROW, 1), 2);
  assert_goal_takes(mw_thing_goal(MW_WRAPPED, 1), 1);
  assert_goal_takes(mw_thing_goal(MW_COLOR_BOMB, 1), 1);
  assert_goal_takes(mw_thing_goal(MW_FROSTING, 1), 1);
  assert_goal_takes(mw_thing_goal(MW_LOCK, 1), 1);
}

/* Two swaps, each worth one group. */
static MwLevel two_swap_level(int moves) {
  MwLevel level = example_level("r r g r # b b g b");
  level.limit = (MwLimit){MW_LIMIT_MOVES, moves};
  return level;
}

static void assert_state(const Twin *twin, MwStatus status, MwEnding ending, int stars) {
  g_assert_cmpint(twin->game.status, ==, status);
  g_assert_cmpint(twin->game.ending, ==, ending);
  g_assert_cmpint(mw_game_stars(&twin->game), ==, stars);
}

static void play_first_swap(Twin *twin, const MwLevel *level) {
  twin_start(twin, level, 0);
  twin_make(twin, "0,3-0,2");
}

static void play_both_swaps(Twin *twin, const MwLevel *level) {
  play_first_swap(twin, level);
  g_assert_cmpint(twin->game.status, ==, MW_PLAYING);
  twin_make(twin, "0,8-0,7");
}

static void set_stars(MwLevel *level, int first, int second, int third) {
  level->stars[0] = first;
  level->stars[1] = second;
  level->stars[2] = third;
}

static void test_a_win_needs_every_goal(void) {
  MwLevel level = two_swap_level(5);
  add_goal(&level, mw_color_goal(MW_RED, 2));
  add_goal(&level, mw_color_goal(MW_BLUE, 3));
  Twin twin;
  play_both_swaps(&twin, &level);
  assert_state(&twin, MW_WON, MW_END_GOALS_MET, 1);
  g_assert_true(mw_game_goals_met(&twin.game));
}

static void test_all_jelly_means_the_cells_that_have_it(void) {
  MwLevel level = two_swap_level(5);
  sketch_layer(&level.layout, MW_LAYER_FLOOR, "1 1 . . 1 1 . . .");
  add_goal(&level, mw_jelly_goal(MW_ALL));
  Twin twin;
  play_both_swaps(&twin, &level);
  assert_state(&twin, MW_WON, MW_END_GOALS_MET, 1);
}

static void test_the_last_move_resolves_in_full(void) {
  MwLevel level = example_level("X X r X / X X b g / X X g X / r r g X");
  level.limit = (MwLimit){MW_LIMIT_MOVES, 1};
  add_goal(&level, mw_color_goal(MW_RED, 3));
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "1,3-1,2");
  assert_state(&twin, MW_WON, MW_END_GOALS_MET, 1);
}

static void test_a_goal_left_unmet_loses_every_star(void) {
  MwLevel level = two_swap_level(2);
  add_goal(&level, mw_color_goal(MW_GREEN, 1));
  set_stars(&level, 1, 2, 3);
  Twin twin;
  play_both_swaps(&twin, &level);
  assert_state(&twin, MW_LOST, MW_END_OUT_OF_MOVES, 0);

  level.limit.amount = 3;
  play_both_swaps(&twin, &level);
  assert_state(&twin, MW_LOST, MW_END_DEADLOCK, 0);
}

static void test_stars_come_with_the_score(void) {
  MwLevel level = two_swap_level(2);
  set_stars(&level, GROUP(3), 2 * GROUP(3), 2 * GROUP(3) + 1);
  Twin twin;
  play_first_swap(&twin, &level);
  assert_state(&twin, MW_PLAYING, MW_END_NONE, 1);
  play_both_swaps(&twin, &level);
  assert_state(&twin, MW_WON, MW_END_OUT_OF_MOVES, 2);
}

static void test_a_win_below_the_first_star_has_one(void) {
  MwLevel level = two_swap_level(2);
  add_goal(&level, mw_color_goal(MW_RED, 3));
  set_stars(&level, 2 * GROUP(3), 3 * GROUP(3), 4 * GROUP(3));
  Twin twin;
  play_first_swap(&twin, &level);
  assert_state(&twin, MW_WON, MW_END_GOALS_MET, 1);
}

static void test_without_goals_the_first_star_decides(void) {
  MwLevel level = two_swap_level(1);
  set_stars(&level, GROUP(3) + 1, 2 * GROUP(3), 3 * GROUP(3));
  Twin twin;
  play_first_swap(&twin, &level);
  assert_state(&twin, MW_LOST, MW_END_OUT_OF_MOVES, 0);

  level.stars[0] = GROUP(3);
  play_first_swap(&twin, &level);
  assert_state(&twin, MW_WON, MW_END_OUT_OF_MOVES, 1);
}

static void test_without_goals_or_stars_any_end_wins(void) {
  MwLevel level = two_swap_level(5);
  Twin twin;
  play_both_swaps(&twin, &level);
  assert_state(&twin, MW_WON, MW_END_DEADLOCK, 1);

  level.settings.rules.deadlock = MW_DEADLOCK_SHUFFLE;
  play_both_swaps(&twin, &level);
  assert_state(&twin, MW_WON, MW_END_NO_SHUFFLE, 1);

  level.limit = (MwLimit){MW_LIMIT_SECONDS, 1};
  twin_start(&twin, &level, 0);
  twin_make(&twin, "wait@1000");
  assert_state(&twin, MW_WON, MW_END_OUT_OF_TIME, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ending/each-goal-is-met-at-its-amount", test_each_goal_is_met_at_its_amount);
  g_test_add_func("/ending/a-win-needs-every-goal", test_a_win_needs_every_goal);
  g_test_add_func("/ending/all-jelly-means-the-cells-that-have-it",
                  test_all_jelly_means_the_cells_that_have_it);
  g_test_add_func("/ending/the-last-move-resolves-in-full", test_the_last_move_resolves_in_full);
  g_test_add_func("/ending/a-goal-left-unmet-loses-every-star",
                  test_a_goal_left_unmet_loses_every_star);
  g_test_add_func("/ending/stars-come-with-the-score", test_stars_come_with_the_score);
  g_test_add_func("/ending/a-win-below-the-first-star-has-one",
                  test_a_win_below_the_first_star_has_one);
  g_test_add_func("/ending/without-goals-the-first-star-decides",
                  test_without_goals_the_first_star_decides);
  g_test_add_func("/ending/without-goals-or-stars-any-end-wins",
                  test_without_goals_or_stars_any_end_wins);
  return g_test_run();
}
