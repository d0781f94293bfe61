/* On levels of several kinds, each bot wins clearly more than the one before it. `--verbose` prints
 * the win rates. */
#include "analysis/fixtures.h"
#include "analysis/games/simulate.h"

static void assert_ladder(MwLevel level, int moves) {
  level.limit.amount = moves;
  double below = -1;
  for (const MwBot *const *bot = mw_bots; *bot; bot++) {
    int games = (*bot == &mw_expert_bot ? 100 : 400) * (g_test_thorough() ? 20 : 1);
    MwStats stats = mw_simulate(&level, &(MwSimulation){*bot, games, .threads = 1});
    double rate = mw_stats_win_rate(&stats).rate;
    g_test_message("%s %.0f%%", (*bot)->name, 100 * rate);
    g_assert_cmpfloat(rate, >, below + 0.05);
    below = rate;
  }
}

static void test_jelly(void) {
  MwLevel level = with_goal(open_level(7), mw_jelly_goal(MW_ALL));
  MW_FOR_EACH_CELL(cell, mw_mask_around(mw_cell(4, 3), 1, 2))
    level.layout.items[MW_LAYER_FLOOR][cell] = mw_item(MW_JELLY);
  assert_ladder(level, 7);
}

static void test_a_color(void) {
  assert_ladder(with_goal(open_level(7), mw_color_goal(MW_RED, 28)), 9);
}

static void test_an_ingredient_over_own_things(void) {
  MwLevel level = own_level(". . . I . . . / . . . . . . . / . . . . . . . / . . . . . . . / "
                            ". . . . . . . / . . SA RU SA . . / . . . . . . .");
  assert_ladder(collect(with_fixtures(level, "exit 6,2 6,3 6,4"), MW_INGREDIENT, 1), 10);
}

static void test_spawned_countdowns(void) {
  MwLevel level = with_goal(open_level(7), mw_score_goal(10000));
  assert_ladder(with_fixtures(level, "spawner 0,1 0,3 0,5 .!5 interval=2 most=2"), 12);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ladder/jelly", test_jelly);
  g_test_add_func("/ladder/a-color", test_a_color);
  g_test_add_func("/ladder/an-ingredient-over-own-things", test_an_ingredient_over_own_things);
  g_test_add_func("/ladder/spawned-countdowns", test_spawned_countdowns);
  return g_test_run();
}
