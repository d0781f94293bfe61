/* The proofs that a goal cannot be met, beside the near misses where they must stay silent. A near
 * miss is shown to be one by a game that wins. */
#include "analysis/fixtures.h"

static void test_a_color_without_weight(void) {
  assert_impossible(with_goal(open_level(5), mw_color_goal(MW_WHITE, 1)), "goal-never-appears", "");
  assert_winnable(with_goal(sketch_level("@ w"), mw_color_goal(MW_WHITE, 1)));
}

static void test_a_color_that_only_a_shuffle_can_deal(void) {
  MwLevel level = with_goal(sketch_level("w w c w / c y b g"), mw_color_goal(MW_RED, 1));
  level.settings.rules.refill = MW_REFILL_NONE;
  assert_winnable(level);
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  assert_impossible(level, "goal-never-appears", "");
}

static void test_a_special_that_nothing_makes(void) {
  MwLevel level = with_goal(open_level(6), mw_thing_goal(MW_STRIPED_ROW, 1));
  level.limit.amount = 5;
  assert_winnable(level);
  level.settings.rules.specials = false;
  level.settings.special_chance.wrapped = 10;
  assert_impossible(level, "goal-never-appears", "");
  level.settings.special_chance.striped = 10;
  assert_winnable(level);
  level.settings.rules.refill = MW_REFILL_NONE;
  assert_impossible(level, "goal-never-appears", "");
}

static void test_a_color_bomb_multiplies_a_stripe(void) {
  MwLevel level = with_goal(sketch_level("@ r| g r b r"), mw_thing_goal(MW_STRIPED_ROW, 3));
  level.settings.rules.specials = false;
  assert_winnable(level);
}

static void test_too_few_obstacles(void) {
  MwLevel level = sketch_level("@ @ F1 F1");
  assert_winnable(with_goal(level, mw_thing_goal(MW_FROSTING, 2)));
  assert_impossible(with_goal(level, mw_thing_goal(MW_FROSTING, 3)), "goal-too-large", "0,2 0,3");
  assert_impossible(with_goal(level, mw_thing_goal(MW_LOCK, 1)), "goal-never-appears", "");
  assert_impossible(with_goal(level, mw_jelly_goal(1)), "goal-never-appears", "");
}

static void test_stone_buries_jelly_but_not_a_lock(void) {
  MwLevel level = sketch_level("@ @ X");
  sketch_layer(&level.layout, MW_LAYER_FLOOR, "1 . 1");
  sketch_layer(&level.layout, MW_LAYER_COVER, ". . L");
  assert_impossible(with_goal(level, mw_jelly_goal(MW_ALL)), "goal-out-of-reach", "0,2");
  assert_impossible(with_goal(level, mw_thing_goal(MW_STONE, 1)), "goal-out-of-reach", "0,2");
  assert_winnable(with_goal(level, mw_jelly_goal(1)));
  assert_winnable(with_goal(level, mw_thing_goal(MW_LOCK, 1)));
}

static void test_a_blast_reaches_jelly_that_no_piece_can(void) {
  MwLevel level = with_goal(sketch_level("# # # = / r- g- # _"), mw_jelly_goal(MW_ALL));
  sketch_layer(&level.layout, MW_LAYER_FLOOR, ". . . . / . . . 1");
  assert_winnable(level);
}

static void test_spawners_and_scripts_bring_colors(void) {
  MwLevel level = with_goal(sketch_level("@ _"), mw_color_goal(MW_WHITE, 1));
  assert_winnable(with_fixtures(level, "spawner 0,1 w"));
  assert_winnable(with_fixtures(without_refills(level), "script 0,1 w"));
  assert_impossible(with_fixtures(level, "spawner 0,1 w chance=0"), "goal-never-appears", "");
  assert_winnable(with_fixtures(level, "spawner 0,1 w chance=0 least=1"));
}

static void test_a_script_draws_colors_without_refills(void) {
  MwLevel level = without_refills(with_goal(sketch_level("@ _"), mw_color_goal(MW_RED, 1)));
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  assert_winnable(with_fixtures(level, "script 0,1 ."));
  assert_impossible(with_fixtures(level, "script 0,1 g"), "goal-never-appears", "");
}

static void test_fish_need_squares(void) {
  MwLevel level = collect(open_level(6), MW_FISH, 1);
  assert_impossible(level, "goal-never-appears", "");
  assert_winnable(with_fixtures(level, "spawner 0,2 0,3 .~"));
  level.settings.rules.squares = true;
  assert_winnable(level);
  level.settings.rules.squares = false;
  level.settings.rules.match = MW_MATCH_REGIONS;
  assert_winnable(level);
}

static MwLevel spawning_crates(const char *spawner, int amount) {
  g_autofree char *text = g_strconcat("spawner 0,2 0,3 B1 ", spawner, NULL);
  return collect(with_fixtures(open_level(6), text), MW_CRATE, amount);
}

static void test_a_spawner_adds_no_more_than_it_may(void) {
  assert_winnable(spawning_crates("total=3", 3));
  assert_impossible(spawning_crates("total=3", 4), "goal-too-large", "0,2 0,3");
  assert_winnable(spawning_crates("interval=12", 3));
  assert_impossible(spawning_crates("interval=12", 4), "goal-too-large", "0,2 0,3");
  assert_winnable(spawning_crates("interval=12 least=1", 4));
  assert_impossible(without_refills(spawning_crates("total=3", 1)), "goal-never-appears", "");
}

static void test_a_script_adds_what_it_lists(void) {
  MwLevel level = with_fixtures(open_level(6), "script 0,2 .!99 r .!99 F1");
  assert_winnable(collect(level, MW_COUNTDOWN, 2));
  assert_impossible(collect(level, MW_COUNTDOWN, 3), "goal-too-large", "0,2");
  assert_impossible(collect(level, MW_FROSTING, 1), "goal-never-appears", "");
}

static void test_chocolate_grows_by_one_a_move(void) {
  MwLevel level = open_level(6);
  level.layout.items[MW_LAYER_CONTENT][mw_cell(5, 2)] = mw_item(MW_FOUNTAIN);
  assert_winnable(collect(level, MW_CHOCOLATE, 5));
  assert_impossible(collect(level, MW_CHOCOLATE, 31), "goal-too-large", "");
}

static void test_a_cake_counts_once(void) {
  MwLevel level = sketch_level("@ K1 K1 / @ K1 K1");
  assert_winnable(collect(level, MW_CAKE, 1));
  assert_impossible(collect(level, MW_CAKE, 2), "goal-too-large", "0,1 0,2 1,1 1,2");
}

static void test_stone_that_moves_buries_nothing(void) {
  MwLevel level = with_goal(own_level(". . . . / X . . . / . . . ."), mw_jelly_goal(MW_ALL));
  level = with_layer(level, MW_LAYER_FLOOR, ". . . . / 1 . . . / . . . .");
  assert_impossible(level, "goal-out-of-reach", "1,0");
  assert_winnable(with_conveyors(level, ". . . . / > > > > / . . . ."));
  assert_winnable(with_layer(level, MW_LAYER_CONTENT, ". . . . / BO . . . / . . . ."));
}

static void test_jam_spreads_only_from_jam(void) {
  MwLevel level = sketch_level("@ @ r X");
  assert_impossible(collect(level, MW_JAM, MW_ALL), "goal-never-appears", "");
  assert_impossible(collect(with_layer(level, MW_LAYER_GROUND, ". . . J"), MW_JAM, 1),
                    "goal-out-of-reach", "0,3");
  level = with_layer(level, MW_LAYER_GROUND, "J . . .");
  assert_winnable(collect(level, MW_JAM, MW_ALL));
  assert_impossible(collect(level, MW_JAM, 3), "goal-out-of-reach", "0,3");
  assert_impossible(collect(level, MW_JAM, 4), "goal-too-large", "0,1 0,2 0,3");
}

static void test_only_jelly_under_stone_keeps_a_treasure(void) {
  MwLevel level = with_fixtures(sketch_level("@ @ X"), "treasure 0,1 0,2");
  assert_winnable(collect(with_layer(level, MW_LAYER_FLOOR, ". 1 ."), MW_TREASURE, MW_ALL));
  assert_impossible(collect(with_layer(level, MW_LAYER_FLOOR, ". 1 1"), MW_TREASURE, MW_ALL),
                    "goal-out-of-reach", "0,2");
  assert_impossible(collect(level, MW_TREASURE, 2), "goal-too-large", "0,1 0,2");
}

static void test_an_ingredient_may_be_swapped_upward(void) {
  MwLevel level = collect(sketch_level("r X X X @ / I r r X g"), MW_INGREDIENT, MW_ALL);
  assert_impossible(level, "goal-out-of-reach", "1,0");
  /* The exit's cell flows up, so that the ingredient rests there. */
  level = with_flows(with_fixtures(level, "exit 0,0"), "^ . . . . / . . . . .");
  assert_winnable(level);
  assert_impossible(with_fixtures(level, "wall 0,0 1,0"), "goal-out-of-reach", "1,0");
}

static void test_an_ingredient_goes_only_the_ways_of_its_kind(void) {
  MwLevel level = with_fixtures(own_level("r I r r"), "exit 0,0");
  assert_winnable(collect(level, MW_INGREDIENT, 1));
  level = with_layer(level, MW_LAYER_CONTENT, "_ AN @ r");
  assert_impossible(collect(level, ANVIL, 1), "goal-out-of-reach", "0,1");
  assert_winnable(collect(with_conveyors(level, "< < < <"), ANVIL, 1));
}

static void test_arrivals_do_not_make_up_for_all(void) {
  MwLevel level = with_fixtures(sketch_level("I X _ @ r"), "spawner 0,2 I total=1; exit 0,2");
  assert_impossible(collect(level, MW_INGREDIENT, MW_ALL), "goal-out-of-reach", "0,0");
  level = collect(level, MW_INGREDIENT, 1);
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  assert_witness_wins(&level, report);
}

static void test_a_thing_that_resists_all_there_is(void) {
  MwLevel level = own_level(". . . . . / . . . . . / . . . . . / . SA . RU .");
  assert_winnable(collect(level, SAFE, 1));
  level = without_specials(level);
  assert_impossible(collect(level, SAFE, 1), "goal-out-of-reach", "3,1");
  assert_winnable(collect(level, RUBY, 1));
  level.settings.weights[MW_RED] = 0;
  assert_impossible(collect(level, RUBY, 1), "goal-out-of-reach", "3,3");
}

static void test_an_own_name_is_only_text(void) {
  MwLevel level = collect(own_level("@ @ RU"), RUBY, 2);
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  g_assert_cmpstr(mw_report_problem(report, 0)->message, ==,
                  "The goal “Ruby 100%s” asks for 2, and the board has only 1.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/proof-goals/a-color-without-weight", test_a_color_without_weight);
  g_test_add_func("/proof-goals/a-color-that-only-a-shuffle-can-deal",
                  test_a_color_that_only_a_shuffle_can_deal);
  g_test_add_func("/proof-goals/a-special-that-nothing-makes", test_a_special_that_nothing_makes);
  g_test_add_func("/proof-goals/a-color-bomb-multiplies-a-stripe",
                  test_a_color_bomb_multiplies_a_stripe);
  g_test_add_func("/proof-goals/too-few-obstacles", test_too_few_obstacles);
  g_test_add_func("/proof-goals/stone-buries-jelly-but-not-a-lock",
                  test_stone_buries_jelly_but_not_a_lock);
  g_test_add_func("/proof-goals/a-blast-reaches-jelly-that-no-piece-can",
                  test_a_blast_reaches_jelly_that_no_piece_can);
  g_test_add_func("/proof-goals/spawners-and-scripts-bring-colors",
                  test_spawners_and_scripts_bring_colors);
  g_test_add_func("/proof-goals/a-script-draws-colors-without-refills",
                  test_a_script_draws_colors_without_refills);
  g_test_add_func("/proof-goals/fish-need-squares", test_fish_need_squares);
  g_test_add_func("/proof-goals/a-spawner-adds-no-more-than-it-may",
                  test_a_spawner_adds_no_more_than_it_may);
  g_test_add_func("/proof-goals/a-script-adds-what-it-lists", test_a_script_adds_what_it_lists);
  g_test_add_func("/proof-goals/chocolate-grows-by-one-a-move", test_chocolate_grows_by_one_a_move);
  g_test_add_func("/proof-goals/a-cake-counts-once", test_a_cake_counts_once);
  g_test_add_func("/proof-goals/stone-that-moves-buries-nothing",
                  test_stone_that_moves_buries_nothing);
  g_test_add_func("/proof-goals/jam-spreads-only-from-jam", test_jam_spreads_only_from_jam);
  g_test_add_func("/proof-goals/only-jelly-under-stone-keeps-a-treasure",
                  test_only_jelly_under_stone_keeps_a_treasure);
  g_test_add_func("/proof-goals/an-ingredient-may-be-swapped-upward",
                  test_an_ingredient_may_be_swapped_upward);
  g_test_add_func("/proof-goals/an-ingredient-goes-only-the-ways-of-its-kind",
                  test_an_ingredient_goes_only_the_ways_of_its_kind);
  g_test_add_func("/proof-goals/arrivals-do-not-make-up-for-all",
                  test_arrivals_do_not_make_up_for_all);
  g_test_add_func("/proof-goals/a-thing-that-resists-all-there-is",
                  test_a_thing_that_resists_all_there_is);
  g_test_add_func("/proof-goals/an-own-name-is-only-text", test_an_own_name_is_only_text);
  return g_test_run();
}
