/* Each proof, beside the near misses where it must stay silent. A near miss is shown to be one by
 * a game that wins. */
#include "analysis/fixtures.h"

#include <string.h>

static void assert_impossible(MwLevel level, const char *code, const char *cells) {
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  g_assert_cmpstr(mw_verdict_name(report->verdict), ==, "impossible");
  assert_problem(report, code, MW_ERROR, cells);
}

static void assert_winnable(MwLevel level) {
  g_autoptr(MwReport) report = mw_check(&level, NULL);
  assert_witness_wins(&level, report);
  g_assert_cmpint(mw_report_count(report, MW_ERROR), ==, 0);
}

/* Any one swap wins it. */
static MwLevel easy(const char *cells) {
  MwLevel level = with_goal(sketch_level(cells), mw_score_goal(1));
  level.limit.amount = 1;
  return level;
}

static void test_no_room_for_a_swap(void) {
  assert_impossible(easy("# ="), "no-swap", "");
  assert_impossible(easy("X F1"), "no-swap", "0,0 0,1");
  assert_impossible(easy(". . ."), "no-swap", "0,0 0,1 0,2");
  assert_winnable(easy(". . . ."));
  assert_winnable(easy(". . . / # . #"));
}

static void test_regions_need_no_line(void) {
  MwLevel level = easy(". . / . .");
  assert_impossible(level, "no-swap", "0,0 0,1 1,0 1,1");
  level = easy(". . # / # . .");
  assert_impossible(level, "no-swap", "0,0 0,1 1,1 1,2");
  level.settings.rules.match = MW_MATCH_REGIONS;
  assert_winnable(level);
}

static void test_specials_need_no_line(void) {
  assert_winnable(easy("@ ."));
  assert_winnable(easy("r- g*"));
  assert_impossible(easy("r- ."), "no-swap", "0,0 0,1");
}

static void test_specials_may_meet_by_falling(void) {
  assert_winnable(easy("r- # / _ g|"));
  MwLevel level = easy("_ _");
  assert_impossible(level, "no-swap", "0,0 0,1");
  level.settings.special_chance.striped = 50;
  assert_winnable(level);
}

static void test_locked_pieces_match_but_do_not_swap(void) {
  MwLevel level = easy(". . . .");
  sketch_layer(&level.layout, MW_LAYER_COVER, "L L . .");
  assert_winnable(level);
  sketch_layer(&level.layout, MW_LAYER_COVER, ". L L .");
  assert_impossible(level, "no-swap", "0,0 0,1 0,2 0,3");
}

static void test_empty_cells_count_only_if_they_fill(void) {
  MwLevel level = easy("_ _ _ _");
  assert_winnable(level);
  level.settings.rules.refill = MW_REFILL_NONE;
  assert_impossible(level, "no-swap", "0,0 0,1 0,2 0,3");
}

static void test_an_opening_match_may_make_room(void) {
  MwLevel level = easy("r r r F1");
  assert_winnable(level);
  level = easy("r r r .");
  sketch_layer(&level.layout, MW_LAYER_COVER, "L L L .");
  assert_winnable(level);
}

/* The cascade is cut off with a match still on the board, and then any swap within it is legal. */
static void test_one_color_swaps_without_room(void) {
  assert_winnable(with_colors(easy(". . ."), 1));
}

static void test_a_fixed_opening_without_a_swap(void) {
  MwLevel level = easy("r g b y");
  assert_winnable(level);
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  assert_impossible(level, "no-swap", "0,0 0,1 0,2 0,3");
  sketch_layer(&level.layout, MW_LAYER_CONTENT, "r g r .");
  assert_winnable(level);
}

/* Only luck finds the swap here, since no swap can be planted in a color without weight. */
static void test_a_shuffle_of_weightless_colors(void) {
  assert_winnable(with_colors(easy("w w c c / # # # w"), 0));
}

static void test_a_level_that_asks_for_nothing_is_won_at_its_deadlock(void) {
  MwLevel level = sketch_level(". .");
  assert_impossible(level, "no-swap", "0,0 0,1");
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  const int stars[][MW_N_STARS] = {{0, 0, 0}, {0, 200, 300}};
  for (size_t i = 0; i < G_N_ELEMENTS(stars); i++) {
    memcpy(level.stars, stars[i], sizeof level.stars);
    g_autoptr(MwReport) report = mw_check(&level, NULL);
    assert_witness_wins(&level, report);
    assert_problem(report, "no-swap", MW_ERROR, "0,0 0,1");
  }
  level.stars[0] = 100;
  assert_impossible(level, "no-swap", "0,0 0,1");
}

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

static void test_four_pieces_may_be_collected_as_five(void) {
  MwLevel level = sketch_level("w w c w / # @ w #");
  assert_winnable(with_goal(level, mw_color_goal(MW_WHITE, 5)));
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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/proofs/no-room-for-a-swap", test_no_room_for_a_swap);
  g_test_add_func("/proofs/regions-need-no-line", test_regions_need_no_line);
  g_test_add_func("/proofs/specials-need-no-line", test_specials_need_no_line);
  g_test_add_func("/proofs/specials-may-meet-by-falling", test_specials_may_meet_by_falling);
  g_test_add_func("/proofs/locked-pieces-match-but-do-not-swap",
                  test_locked_pieces_match_but_do_not_swap);
  g_test_add_func("/proofs/empty-cells-count-only-if-they-fill",
                  test_empty_cells_count_only_if_they_fill);
  g_test_add_func("/proofs/an-opening-match-may-make-room", test_an_opening_match_may_make_room);
  g_test_add_func("/proofs/one-color-swaps-without-room", test_one_color_swaps_without_room);
  g_test_add_func("/proofs/a-fixed-opening-without-a-swap", test_a_fixed_opening_without_a_swap);
  g_test_add_func("/proofs/a-shuffle-of-weightless-colors", test_a_shuffle_of_weightless_colors);
  g_test_add_func("/proofs/a-level-that-asks-for-nothing-is-won-at-its-deadlock",
                  test_a_level_that_asks_for_nothing_is_won_at_its_deadlock);
  g_test_add_func("/proofs/a-color-without-weight", test_a_color_without_weight);
  g_test_add_func("/proofs/a-color-that-only-a-shuffle-can-deal",
                  test_a_color_that_only_a_shuffle_can_deal);
  g_test_add_func("/proofs/four-pieces-may-be-collected-as-five",
                  test_four_pieces_may_be_collected_as_five);
  g_test_add_func("/proofs/a-special-that-nothing-makes", test_a_special_that_nothing_makes);
  g_test_add_func("/proofs/a-color-bomb-multiplies-a-stripe",
                  test_a_color_bomb_multiplies_a_stripe);
  g_test_add_func("/proofs/too-few-obstacles", test_too_few_obstacles);
  g_test_add_func("/proofs/stone-buries-jelly-but-not-a-lock",
                  test_stone_buries_jelly_but_not_a_lock);
  g_test_add_func("/proofs/a-blast-reaches-jelly-that-no-piece-can",
                  test_a_blast_reaches_jelly_that_no_piece_can);
  return g_test_run();
}
