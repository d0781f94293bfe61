/* The proof that there is no first swap, beside the near misses where it must stay silent. A near
 * miss is shown to be one by a game that wins. */
#include "analysis/fixtures.h"

#include <string.h>

/* Any one swap wins it. */
static MwLevel easy(const char *cells) {
  MwLevel level = with_goal(own_level(cells), mw_score_goal(1));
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
  MwLevel square = with_colors(easy(". . / . ."), 1), bend = with_colors(easy(". . / # ."), 1);
  square.settings.rules.squares = true;
  bend.settings.rules.match = MW_MATCH_REGIONS;
  assert_winnable(without_specials(square));
  assert_winnable(without_specials(bend));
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

static void test_squares_need_no_line(void) {
  MwLevel level = easy(". . / . .");
  level.settings.rules.squares = true;
  assert_impossible(level, "no-swap", "0,0 0,1 1,0 1,1");
  level = with_fixtures(easy(". . # / . . ."), "wall 0,0 1,0; wall 0,1 1,1");
  assert_impossible(level, "no-swap", "0,0 0,1 1,0 1,1 1,2");
  level.settings.rules.squares = true;
  assert_winnable(level);
}

static void test_walls_stop_swaps_but_not_matches(void) {
  assert_winnable(with_fixtures(easy(". . . ."), "wall 0,0 0,1; wall 0,1 0,2"));
  assert_impossible(with_fixtures(easy(". . . ."), "wall 0,0 0,1; wall 0,2 0,3"), "no-swap",
                    "0,0 0,1 0,2 0,3");
}

static void test_hidden_pieces_make_no_match(void) {
  assert_impossible(with_layer(easy(". . . ."), MW_LAYER_COVER, "M . . M"), "no-swap",
                    "0,0 0,1 0,2 0,3");
  assert_winnable(with_layer(easy(". . . ."), MW_LAYER_COVER, "L . . ."));
}

static void test_a_crate_swaps_but_does_not_match(void) {
  assert_winnable(easy(". . B1 ."));
  assert_impossible(easy(". B1 . B1"), "no-swap", "0,0 0,1 0,2 0,3");
}

static void test_pieces_may_meet_by_any_route(void) {
  MwLevel level = without_refills(easy("@ # _ r"));
  assert_impossible(level, "no-swap", "0,0 0,2 0,3");
  assert_winnable(with_fixtures(level, "portal 0,0 0,2"));
  assert_winnable(with_flows(level, "> . . ."));
  /* A join: the empty cell is fed from the one above it. */
  assert_winnable(with_flows(without_refills(easy("# # _ # / @ # _ r")), ". . . . / > . . ."));
}

static void test_a_script_or_a_spawner_may_bring_the_swap(void) {
  MwLevel level = easy("_ r");
  assert_impossible(level, "no-swap", "0,0 0,1");
  assert_winnable(with_fixtures(level, "spawner 0,0 @"));
  assert_winnable(with_fixtures(without_refills(level), "script 0,0 @"));
  assert_impossible(with_fixtures(without_refills(level), "spawner 0,0 @"), "no-swap", "0,0 0,1");
}

static void test_a_scripted_match_may_make_room(void) {
  assert_winnable(with_fixtures(easy("_ _ _ F1"), "script 0,0 r; script 0,1 r; script 0,2 r"));
}

static void test_an_ingredient_that_leaves_makes_room(void) {
  assert_winnable(with_fixtures(easy("@ I"), "exit 0,1"));
  assert_winnable(with_fixtures(easy("@ BA"), "exit 0,1"));
  assert_impossible(easy("@ I"), "no-swap", "0,0 0,1");
}

static void test_a_piece_may_fall_out_of_its_cover(void) {
  MwLevel level = without_refills(easy("@ # / _ r"));
  assert_winnable(with_layer(level, MW_LAYER_COVER, "NE . / . ."));
  assert_impossible(with_layer(level, MW_LAYER_COVER, "L . / . ."), "no-swap", "0,0 1,0 1,1");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/proof-swaps/no-room-for-a-swap", test_no_room_for_a_swap);
  g_test_add_func("/proof-swaps/regions-need-no-line", test_regions_need_no_line);
  g_test_add_func("/proof-swaps/specials-need-no-line", test_specials_need_no_line);
  g_test_add_func("/proof-swaps/specials-may-meet-by-falling", test_specials_may_meet_by_falling);
  g_test_add_func("/proof-swaps/locked-pieces-match-but-do-not-swap",
                  test_locked_pieces_match_but_do_not_swap);
  g_test_add_func("/proof-swaps/empty-cells-count-only-if-they-fill",
                  test_empty_cells_count_only_if_they_fill);
  g_test_add_func("/proof-swaps/an-opening-match-may-make-room",
                  test_an_opening_match_may_make_room);
  g_test_add_func("/proof-swaps/one-color-swaps-without-room", test_one_color_swaps_without_room);
  g_test_add_func("/proof-swaps/a-fixed-opening-without-a-swap",
                  test_a_fixed_opening_without_a_swap);
  g_test_add_func("/proof-swaps/a-shuffle-of-weightless-colors",
                  test_a_shuffle_of_weightless_colors);
  g_test_add_func("/proof-swaps/a-level-that-asks-for-nothing-is-won-at-its-deadlock",
                  test_a_level_that_asks_for_nothing_is_won_at_its_deadlock);
  g_test_add_func("/proof-swaps/squares-need-no-line", test_squares_need_no_line);
  g_test_add_func("/proof-swaps/walls-stop-swaps-but-not-matches",
                  test_walls_stop_swaps_but_not_matches);
  g_test_add_func("/proof-swaps/hidden-pieces-make-no-match", test_hidden_pieces_make_no_match);
  g_test_add_func("/proof-swaps/a-crate-swaps-but-does-not-match",
                  test_a_crate_swaps_but_does_not_match);
  g_test_add_func("/proof-swaps/pieces-may-meet-by-any-route", test_pieces_may_meet_by_any_route);
  g_test_add_func("/proof-swaps/a-script-or-a-spawner-may-bring-the-swap",
                  test_a_script_or_a_spawner_may_bring_the_swap);
  g_test_add_func("/proof-swaps/a-scripted-match-may-make-room",
                  test_a_scripted_match_may_make_room);
  g_test_add_func("/proof-swaps/an-ingredient-that-leaves-makes-room",
                  test_an_ingredient_that_leaves_makes_room);
  g_test_add_func("/proof-swaps/a-piece-may-fall-out-of-its-cover",
                  test_a_piece_may_fall_out_of_its_cover);
  return g_test_run();
}
