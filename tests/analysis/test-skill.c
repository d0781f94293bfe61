/* Over many games of a typical level of each mechanic, the skilled bot clearly beats the random
 * one, and is the better for knowing the goal. `--verbose` prints the win rates. */
#include "analysis/fixtures.h"
#include "analysis/games/simulate.h"

static MwStats simulate(const MwLevel *level, const MwBot *bot) {
  return mw_simulate(level,
                     &(MwSimulation){bot, .games = g_test_thorough() ? 2000 : 150, .threads = 1});
}

static MwStage stage_without_goals;

static MwMove choose_for_points(const MwGame *game, MwRandom *random, MwWork *foreseen) {
  MwGame unaware = *game;
  unaware.stage = &stage_without_goals;
  return mw_skilled_bot.choose(&unaware, random, foreseen);
}

/* The skilled bot, when it is not told the goals. */
static MwStats simulate_unaware(const MwLevel *level) {
  MwLevel without_goals = *level;
  without_goals.n_goals = 0;
  mw_stage_compile(&stage_without_goals, &without_goals);
  return simulate(level, &(MwBot){"unaware", choose_for_points});
}

/* Returns the moves that the skilled bot takes, as a share of those that it takes unaware. */
static double assert_beats_chance(MwLevel level, int moves) {
  level.limit.amount = moves;
  MwStats skilled = simulate(&level, &mw_skilled_bot), random = simulate(&level, &mw_random_bot);
  MwStats unaware = simulate_unaware(&level);
  double rate = mw_stats_win_rate(&skilled).rate, chance = mw_stats_win_rate(&random).rate;
  g_test_message("skilled %.0f%%, unaware %.0f%%, random %.0f%%", 100 * rate,
                 100 * mw_stats_win_rate(&unaware).rate, 100 * chance);
  g_assert_cmpfloat(rate, >, chance + 0.3);
  return mw_ratio(skilled.moves, unaware.moves);
}

/* Any bot that clears much beats chance. That it goes for the goal shows in a sooner win. */
static void assert_skill_pays(MwLevel level, int moves) {
  g_assert_cmpfloat(assert_beats_chance(level, moves), <, 0.95);
}

/* For a goal that is best served by clearing much. */
static void assert_the_goal_does_no_harm(MwLevel level, int moves) {
  g_assert_cmpfloat(assert_beats_chance(level, moves), <, 1.05);
}

static void test_skill_pays_for_jelly(void) {
  MwLevel level = with_goal(open_level(7), mw_jelly_goal(MW_ALL));
  MW_FOR_EACH_CELL(cell, mw_mask_around(mw_cell(4, 3), 1, 2))
    level.layout.items[MW_LAYER_FLOOR][cell] = mw_item(MW_JELLY);
  assert_skill_pays(level, 12);
}

static void test_skill_pays_for_a_color(void) {
  assert_the_goal_does_no_harm(with_goal(open_level(7), mw_color_goal(MW_RED, 28)), 12);
}

static void test_skill_pays_for_frosting(void) {
  MwLevel level = with_goal(open_level(7), mw_thing_goal(MW_FROSTING, 7));
  for (int col = 0; col < 7; col++)
    level.layout.items[MW_LAYER_CONTENT][mw_cell(6, col)] = mw_item(MW_FROSTING);
  assert_skill_pays(level, 14);
}

static void test_skill_pays_for_a_score(void) {
  assert_the_goal_does_no_harm(with_goal(open_level(7), mw_score_goal(9000)), 12);
}

static MwLevel typical(int family, int amount) {
  MwLevel level = with_goal(open_level(9), mw_thing_goal(family, amount));
  level.layout.things = own_things();
  return level;
}

static MwMask block(int row, int col, int rows, int cols) {
  return mw_mask_rectangle(mw_cell(row, col), rows, cols);
}

static MwLevel with_items(MwLevel level, MwMask cells, int thing, int layers) {
  MwLayer layer = mw_thing(level.layout.things, thing)->layer;
  MW_FOR_EACH_CELL(cell, cells)
    level.layout.items[layer][cell] = mw_layered(thing, layers);
  return level;
}

/* The goal is all of a thing that fills these cells. */
static MwLevel clearing(MwMask cells, int thing, int layers) {
  return with_items(typical(thing, MW_ALL), cells, thing, layers);
}

static MwLevel with_exits(MwLevel level, MwMask exits) {
  level.layout.fixtures.exits = exits;
  return level;
}

static void test_skill_pays_for_crates(void) {
  assert_skill_pays(clearing(block(6, 1, 2, 7), MW_CRATE, 2), 20);
}

static void test_skill_pays_for_spawned_swirls(void) {
  assert_the_goal_does_no_harm(with_fixtures(typical(MW_SWIRL, 30), "spawner 0,3 0,4 0,5 S most=8"),
                               15);
}

static void test_skill_pays_for_cake(void) {
  assert_skill_pays(clearing(mw_mask_or(block(6, 1, 2, 2), block(6, 6, 2, 2)), MW_CAKE, 8), 12);
}

static void test_skill_pays_for_marmalade(void) {
  assert_skill_pays(clearing(block(6, 0, 3, 9), MW_MARMALADE, 1), 20);
}

static void test_skill_pays_for_own_things(void) {
  assert_skill_pays(clearing(block(8, 2, 1, 5), RUBY, 1), 15);
  assert_skill_pays(clearing(block(8, 2, 1, 5), SAFE, 1), 15);
  assert_skill_pays(clearing(block(5, 2, 3, 5), NET, 1), 12);
  assert_skill_pays(clearing(block(5, 1, 3, 7), MOSS, 1), 15);
}

static void test_skill_pays_against_chocolate(void) {
  assert_skill_pays(clearing(block(7, 0, 2, 9), MW_CHOCOLATE, 1), 18);
}

static void test_skill_pays_for_farming_chocolate(void) {
  assert_skill_pays(with_items(typical(MW_CHOCOLATE, 10), block(5, 4, 1, 2), MW_CHOCOLATE, 1), 25);
}

static void test_skill_pays_against_countdowns(void) {
  MwLevel level = with_goal(open_level(9), mw_color_goal(MW_RED, 80));
  assert_the_goal_does_no_harm(with_fixtures(level, "spawner 0,2 0,4 0,6 .!7 interval=2 most=3"),
                               30);
}

static void test_skill_pays_for_ingredients(void) {
  MwLevel level = clearing(mw_mask_or(block(0, 2, 1, 1), block(0, 6, 1, 1)), MW_INGREDIENT, 1);
  assert_skill_pays(with_exits(level, block(8, 0, 1, 9)), 12);
  assert_skill_pays(with_exits(level, block(8, 3, 1, 3)), 40);
}

static void test_skill_pays_through_portals(void) {
  MwLevel level =
      with_items(clearing(block(0, 1, 1, 2), MW_INGREDIENT, 1), block(0, 4, 9, 1), MW_HOLE, 1);
  level = with_fixtures(level, "portal 8,0 0,5; portal 8,1 0,6; portal 8,2 0,7; portal 8,3 0,8");
  assert_skill_pays(with_exits(level, block(8, 5, 1, 4)), 18);
}

static void test_skill_pays_along_a_flow(void) {
  MwLevel level = clearing(mw_mask_or(block(2, 0, 1, 1), block(6, 0, 1, 1)), MW_INGREDIENT, 1);
  MW_FOR_EACH_IN_LAYOUT(cell, &level.layout)
    level.layout.fixtures.flows[cell] = MW_RIGHT;
  assert_skill_pays(with_exits(level, block(0, 8, 9, 1)), 12);
}

static void test_skill_pays_on_conveyors(void) {
  MwLevel level = clearing(block(6, 2, 1, 5), MW_FROSTING, 3);
  MW_FOR_EACH_CELL(cell, block(6, 0, 1, 9))
    mw_fixtures_set_conveyor(&level.layout.fixtures, cell, MW_RIGHT);
  assert_skill_pays(level, 12);
}

static void test_skill_pays_behind_walls(void) {
  MwLevel level = clearing(block(5, 3, 4, 3), MW_JELLY, 1);
  MW_FOR_EACH_CELL(cell, mw_mask_or(block(4, 2, 5, 1), block(4, 5, 5, 1)))
    mw_links_set(&level.layout.fixtures.walls, cell, mw_cell_step(cell, MW_RIGHT), true);
  assert_skill_pays(level, 14);
}

static void test_skill_pays_for_jam(void) {
  assert_skill_pays(with_items(typical(MW_JAM, MW_ALL), block(4, 3, 1, 3), MW_JAM, 1), 25);
}

static void test_skill_pays_for_treasure(void) {
  MwLevel level = with_items(typical(MW_TREASURE, MW_ALL), block(3, 0, 6, 9), MW_JELLY, 2);
  assert_skill_pays(with_fixtures(level, "treasure 4,1 5,2; treasure 6,5 7,7"), 18);
}

static void test_skill_pays_for_fish(void) {
  MwLevel level = typical(MW_FISH, 8);
  level.settings.rules.squares = true;
  assert_skill_pays(level, 12);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/skill/skill-pays-for-jelly", test_skill_pays_for_jelly);
  g_test_add_func("/skill/skill-pays-for-a-color", test_skill_pays_for_a_color);
  g_test_add_func("/skill/skill-pays-for-frosting", test_skill_pays_for_frosting);
  g_test_add_func("/skill/skill-pays-for-a-score", test_skill_pays_for_a_score);
  g_test_add_func("/skill/skill-pays-for-crates", test_skill_pays_for_crates);
  g_test_add_func("/skill/skill-pays-for-spawned-swirls", test_skill_pays_for_spawned_swirls);
  g_test_add_func("/skill/skill-pays-for-cake", test_skill_pays_for_cake);
  g_test_add_func("/skill/skill-pays-for-marmalade", test_skill_pays_for_marmalade);
  g_test_add_func("/skill/skill-pays-for-own-things", test_skill_pays_for_own_things);
  g_test_add_func("/skill/skill-pays-against-chocolate", test_skill_pays_against_chocolate);
  g_test_add_func("/skill/skill-pays-for-farming-chocolate", test_skill_pays_for_farming_chocolate);
  g_test_add_func("/skill/skill-pays-against-countdowns", test_skill_pays_against_countdowns);
  g_test_add_func("/skill/skill-pays-for-ingredients", test_skill_pays_for_ingredients);
  g_test_add_func("/skill/skill-pays-through-portals", test_skill_pays_through_portals);
  g_test_add_func("/skill/skill-pays-along-a-flow", test_skill_pays_along_a_flow);
  g_test_add_func("/skill/skill-pays-on-conveyors", test_skill_pays_on_conveyors);
  g_test_add_func("/skill/skill-pays-behind-walls", test_skill_pays_behind_walls);
  g_test_add_func("/skill/skill-pays-for-jam", test_skill_pays_for_jam);
  g_test_add_func("/skill/skill-pays-for-treasure", test_skill_pays_for_treasure);
  g_test_add_func("/skill/skill-pays-for-fish", test_skill_pays_for_fish);
  return g_test_run();
}
