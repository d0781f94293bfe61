/* "Moves": what is refused and why, more moves, and the clock. */
#include "engine/example.h"
#include "engine/paint.h"

/* Three swaps that are always legal, and leave each other alone. */
static void start_with_limit(Twin *twin, MwLimitKind kind, int amount) {
  MwLevel level = example_level("@ r X @ g X @ b");
  level.limit = (MwLimit){kind, amount};
  add_goal(&level, mw_color_goal(MW_BLUE, 1));
  twin_start(twin, &level, 0);
}

static void test_each_refusal_has_its_reason(void) {
  static const struct {
    const char *move;
    MwMoveResult result;
  } refusals[] = {
      {"0,0-0,1", MW_MOVE_NO_MATCH},      {"1,0-1,1", MW_MOVE_NO_MATCH},
      {"0,0-0,0", MW_MOVE_NOT_NEIGHBORS}, {"0,0-1,1", MW_MOVE_NOT_NEIGHBORS},
      {"0,0-0,2", MW_MOVE_NOT_NEIGHBORS}, {"0,5-0,6", MW_MOVE_OFF_BOARD},
      {"2,0-1,0", MW_MOVE_OFF_BOARD},     {"0,0-0,99", MW_MOVE_OFF_BOARD},
      {"0,2-1,2", MW_MOVE_IMMOVABLE},     {"1,3-0,3", MW_MOVE_IMMOVABLE},
      {"0,3-0,4", MW_MOVE_IMMOVABLE},     {"1,4-1,5", MW_MOVE_IMMOVABLE},
      {"+5", MW_MOVE_NOT_ALLOWED},
  };
  MwLevel level = example_level("r r g @ _ _ / y b- X F1 @ p");
  sketch_layer(&level.layout, MW_LAYER_COVER, ". . . . . . / . . . . . L");
  Twin twin;
  twin_start(&twin, &level, 0);
  for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++)
    g_assert_cmpint(twin_try(&twin, refusals[i].move), ==, refusals[i].result);
  g_assert_true(mw_layout_equal(&twin.layout, &level.layout));
}

static void test_a_corner_is_no_match_under_lines(void) {
  MwLevel level = example_level("r g r / r @ X");
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(twin_try(&twin, "0,2-0,1"), ==, MW_MOVE_NO_MATCH);
}

/* Among color bombs every swap of neighbors is legal, so only the geometry can refuse one. */
static void assert_only_neighbors_swap(int rows, int cols) {
  MwLevel level = example_level("@");
  mw_layout_init(&level.layout, rows, cols);
  MW_FOR_EACH_IN_LAYOUT(cell, &level.layout)
    mw_layout_paint(&level.layout, cell, MW_LAYER_CONTENT, mw_item(MW_COLOR_BOMB));
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(mw_swaps_count(&twin.game.swaps), ==, rows * (cols - 1) + cols * (rows - 1));

  for (MwCell from = 0; from < MW_MAX_CELLS; from++) {
    for (MwCell to = 0; to < MW_MAX_CELLS; to++) {
      bool inside = MAX(mw_row(from), mw_row(to)) < rows && MAX(mw_col(from), mw_col(to)) < cols;
      int distance = ABS(mw_row(from) - mw_row(to)) + ABS(mw_col(from) - mw_col(to));
      MwGame game = twin.game;
      bool made = mw_game_play(&game, mw_swap_move(from, to), NULL) == MW_MOVE_MADE;
      g_assert_cmpint(made, ==, inside && distance == 1);
    }
  }
}

static void test_only_neighbors_swap(void) {
  assert_only_neighbors_swap(2, 5);
  assert_only_neighbors_swap(5, 2);
  assert_only_neighbors_swap(MW_MAX_SIZE, MW_MAX_SIZE);
}

static void test_only_a_swap_costs_a_move(void) {
  Twin twin;
  start_with_limit(&twin, MW_LIMIT_MOVES, 5);
  twin_make(&twin, "wait@100");
  twin_try(&twin, "0,1-0,2");
  g_assert_cmpint(twin.game.moves_left, ==, 5);
  twin_make(&twin, "0,0-0,1");
  g_assert_cmpint(twin.game.moves_left, ==, 4);
}

static void test_an_extension_keeps_within_bounds(void) {
  Twin twin;
  start_with_limit(&twin, MW_LIMIT_MOVES, 5);
  g_assert_cmpint(twin_try(&twin, "+0"), ==, MW_MOVE_NOT_ALLOWED);
  g_assert_cmpint(twin_try(&twin, "+9995"), ==, MW_MOVE_NOT_ALLOWED);
  twin_make(&twin, "+3");
  g_assert_cmpint(twin.game.moves_left, ==, 8);
  twin_make(&twin, "+9991");
  g_assert_cmpint(twin.game.moves_left, ==, 9999);
}

static void test_an_extension_revives_a_game(void) {
  Twin twin;
  start_with_limit(&twin, MW_LIMIT_MOVES, 1);
  twin_make(&twin, "0,0-0,1");
  g_assert_cmpint(twin_try(&twin, "0,6-0,7"), ==, MW_MOVE_GAME_OVER);
  g_assert_cmpint(twin_try(&twin, "shuffle"), ==, MW_MOVE_GAME_OVER);
  g_assert_cmpint(twin_try(&twin, "wait@1"), ==, MW_MOVE_GAME_OVER);
  twin_make(&twin, "+1");
  g_assert_cmpint(twin.game.ending, ==, MW_END_NONE);
  twin_make(&twin, "0,6-0,7");
  g_assert_cmpint(twin.game.status, ==, MW_WON);
  g_assert_cmpint(twin_try(&twin, "+1"), ==, MW_MOVE_GAME_OVER);
}

static void test_a_revived_game_may_be_deadlocked(void) {
  MwLevel level = example_level("r r g r");
  level.limit = (MwLimit){MW_LIMIT_MOVES, 1};
  add_goal(&level, mw_color_goal(MW_BLUE, 1));
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "0,3-0,2");
  g_assert_cmpint(twin.game.ending, ==, MW_END_OUT_OF_MOVES);
  twin_make(&twin, "+5");
  g_assert_cmpint(twin.game.ending, ==, MW_END_DEADLOCK);
}

static void test_the_clock_only_goes_forward(void) {
  Twin twin;
  start_with_limit(&twin, MW_LIMIT_SECONDS, 10);
  twin_make(&twin, "wait@3000");
  g_assert_cmpint(twin_try(&twin, "0,0-0,1@2999"), ==, MW_MOVE_CLOCK_BACKWARDS);
  g_assert_cmpint(twin_try(&twin, "0,1-0,2@5000"), ==, MW_MOVE_IMMOVABLE);
  twin_make(&twin, "0,0-0,1@3000");
  twin_make(&twin, "0,3-0,4");
  g_assert_cmpint(twin.game.clock, ==, 3000);
}

static void test_a_swap_just_in_time_resolves(void) {
  Twin twin;
  start_with_limit(&twin, MW_LIMIT_SECONDS, 10);
  twin_make(&twin, "0,6-0,7@9999");
  g_assert_cmpint(twin.game.status, ==, MW_WON);
}

static void test_a_swap_too_late_is_not_made(void) {
  static const char *const moves[] = {"0,6-0,7@10000", "0,6-0,7@2147483647", "wait@10000"};
  for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
    Twin twin;
    start_with_limit(&twin, MW_LIMIT_SECONDS, 10);
    twin_make(&twin, moves[i]);
    assert_layer(&twin.layout, MW_LAYER_CONTENT, "@ r X @ g X @ b");
    g_assert_cmpint(twin.game.clock, ==, 10000);
    g_assert_cmpint(twin.game.status, ==, MW_LOST);
    g_assert_cmpint(twin.game.ending, ==, MW_END_OUT_OF_TIME);
  }
}

static void test_other_levels_ignore_the_time(void) {
  Twin twin;
  start_with_limit(&twin, MW_LIMIT_MOVES, 5);
  twin_make(&twin, "0,0-0,1@99999");
  twin_make(&twin, "0,3-0,4@1");
  g_assert_cmpint(twin.game.clock, ==, 0);
  g_assert_cmpint(twin.game.moves_left, ==, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/moves/each-refusal-has-its-reason", test_each_refusal_has_its_reason);
  g_test_add_func("/moves/a-corner-is-no-match-under-lines", test_a_corner_is_no_match_under_lines);
  g_test_add_func("/moves/only-neighbors-swap", test_only_neighbors_swap);
  g_test_add_func("/moves/only-a-swap-costs-a-move", test_only_a_swap_costs_a_move);
  g_test_add_func("/moves/an-extension-keeps-within-bounds", test_an_extension_keeps_within_bounds);
  g_test_add_func("/moves/an-extension-revives-a-game", test_an_extension_revives_a_game);
  g_test_add_func("/moves/a-revived-game-may-be-deadlocked", test_a_revived_game_may_be_deadlocked);
  g_test_add_func("/moves/the-clock-only-goes-forward", test_the_clock_only_goes_forward);
  g_test_add_func("/moves/a-swap-just-in-time-resolves", test_a_swap_just_in_time_resolves);
  g_test_add_func("/moves/a-swap-too-late-is-not-made", test_a_swap_too_late_is_not_made);
  g_test_add_func("/moves/other-levels-ignore-the-time", test_other_levels_ignore_the_time);
  return g_test_run();
}
