/* What no match or blast can reach, beside the near misses where a game shows that one can. */
#include "analysis/fixtures.h"

/* By the quick proofs alone, so that the solver cannot stand in for them. */
static void assert_unreached(MwLevel level, const char *cells) {
  g_autoptr(MwReport) report = mw_check_without_play(&level);
  g_assert_cmpint(report->verdict, ==, MW_IMPOSSIBLE);
  g_assert_null(find_problem(report, "no-swap"));
  assert_problem(report, "goal-out-of-reach", MW_ERROR, cells);
}

static MwLevel put(MwLevel level, MwLayer layer, int row, int col, int thing) {
  level.layout.items[layer][mw_cell(row, col)] = mw_item(thing);
  return level;
}

static MwLevel with_jelly_at(MwLevel level, int row, int col) {
  return with_goal(put(level, MW_LAYER_FLOOR, row, col, MW_JELLY), mw_jelly_goal(MW_ALL));
}

/* Four by four with few colors, where every special is soon made, and a cell apart at 1,5. */
static MwLevel island(const char *content) {
  g_autofree char *cells =
      g_strdup_printf(". . . . # # / . . . . # %s / . . . . # # / . . . . # #", content);
  return with_colors(own_level(cells), 4);
}

static void test_an_island_needs_a_blast(void) {
  const MwLevel levels[] = {
      with_jelly_at(island("."), 1, 5),
      collect(island("F2"), MW_FROSTING, MW_ALL),
      collect(island(".!99"), MW_COUNTDOWN, 1),
      collect(put(island("."), MW_LAYER_COVER, 1, 5, MW_LOCK), MW_LOCK, MW_ALL),
      collect(put(island("."), MW_LAYER_COVER, 1, 5, MW_MARMALADE), MW_MARMALADE, MW_ALL),
      with_goal(island("w*"), mw_thing_goal(MW_WRAPPED, 1)),
      collect(with_fixtures(put(island("."), MW_LAYER_FLOOR, 1, 5, MW_JELLY), "treasure 1,5 1,5"),
              MW_TREASURE, MW_ALL),
  };
  for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
    assert_winnable(levels[i]);
    assert_unreached(without_specials(levels[i]), "1,5");
  }
}

static void test_jam_on_and_off_an_island(void) {
  MwLevel level = without_specials(collect(island("."), MW_JAM, MW_ALL));
  assert_unreached(put(level, MW_LAYER_GROUND, 1, 1, MW_JAM), "1,5");
  assert_unreached(put(level, MW_LAYER_GROUND, 1, 5, MW_JAM), "1,5");
}

static void test_a_color_that_is_only_on_an_island(void) {
  MwLevel level = with_goal(island("w"), mw_color_goal(MW_WHITE, 1));
  level.settings.rules.deadlock = MW_DEADLOCK_END;
  assert_winnable(level);
  assert_unreached(without_specials(level), "1,5");
}

/* No stripe of the board has the frosting in its row, but the island has it in its column. */
static void test_one_blast_sets_off_the_next(void) {
  MwLevel level = sketch_level(". .- . . # r| / . . . . # # / . . . . # # / # # # # # F1");
  level = collect(with_colors(without_specials(level), 4), MW_FROSTING, 1);
  assert_winnable(level);
  assert_unreached(put(level, MW_LAYER_CONTENT, 0, 5, MW_WRAPPED), "3,5");
}

static void test_each_special_has_its_own_range(void) {
  MwLevel level = without_specials(with_jelly_at(island("."), 1, 5));
  assert_winnable(put(level, MW_LAYER_CONTENT, 1, 1, MW_STRIPED_ROW));
  assert_winnable(put(level, MW_LAYER_CONTENT, 1, 1, MW_FISH));
  assert_winnable(put(level, MW_LAYER_CONTENT, 1, 1, MW_COLOR_BOMB));
  assert_winnable(with_fixtures(level, "spawner 0,0 .-"));
  assert_unreached(put(level, MW_LAYER_CONTENT, 1, 1, MW_STRIPED_COLUMN), "1,5");
  level.settings.special_chance.striped = 10;
  assert_winnable(level);
}

static void test_pairs_reach_further(void) {
  MwLevel level = without_refills(without_specials(sketch_level("r* g* # F1 # F1")));
  assert_winnable(collect(level, MW_FROSTING, 1));
  level.settings.rules.wrapped = MW_WRAPPED_ONCE;
  assert_unreached(collect(level, MW_FROSTING, 2), "0,5");
  level = without_refills(without_specials(sketch_level("r| g| # F1 / # # # F1")));
  assert_winnable(collect(level, MW_FROSTING, 1));
  assert_unreached(collect(level, MW_FROSTING, 2), "1,3");
  assert_winnable(collect(put(level, MW_LAYER_CONTENT, 0, 1, MW_WRAPPED), MW_FROSTING, 2));
}

static void test_a_color_bomb_hits_only_pieces_and_beside_them(void) {
  MwLevel level = without_refills(without_specials(sketch_level("@ r # r F1 # F1")));
  assert_winnable(collect(level, MW_FROSTING, 1));
  assert_unreached(collect(level, MW_FROSTING, 2), "0,6");
}

static void test_a_special_needs_room_to_be_made(void) {
  MwLevel level = with_colors(open_level(4), 3);
  assert_winnable(collect(level, MW_STRIPED_ROW, 1));
  assert_unreached(collect(level, MW_COLOR_BOMB, 1), "");
}

/* Each cell of the shaft can be hit only once the pieces have come down to it. */
static void test_one_blocker_opens_the_way_to_the_next(void) {
  MwLevel level = own_level(". . . . / . . . . / . . . . / # F1 # # / # F1 # # / # F1 # #");
  level = collect(with_colors(without_specials(level), 3), MW_FROSTING, MW_ALL);
  level.goals[0].amount = 2;
  assert_winnable(level);
  assert_unreached(put(level, MW_LAYER_CONTENT, 3, 1, SAFE), "4,1 5,1");
  assert_unreached(without_slides(with_fixtures(level, "wall 2,1 3,1")), "4,1 5,1");
}

/* A calm deal leaves no match in three cells that no swap can change. */
static void test_a_row_without_a_swap_never_matches(void) {
  MwLevel level = sketch_level(". . . . # . . . / . . . . # # # # / . . . . # # # #");
  level = without_specials(with_jelly_at(level, 0, 6));
  assert_unreached(level, "0,6");
  assert_winnable(put(level, MW_LAYER_CONTENT, 1, 6, MW_PIECE));
  assert_winnable(with_colors(level, 1));
}

static void test_a_conveyor_brings_a_thing_within_reach(void) {
  MwLevel level = own_level(". . . . X X F1 / . . . . # # # / . . . . # # #");
  level = collect(with_colors(without_specials(level), 4), MW_FROSTING, 1);
  assert_unreached(level, "0,6");
  assert_winnable(with_conveyors(level, "< < < < < < < / . . . . . . . / . . . . . . ."));
}

static void test_an_ingredient_over_what_nothing_clears(void) {
  MwLevel level = sketch_level(". . . . # I / . . . . # F1 / . . . . # _ / . . . . # #");
  level = collect(with_colors(with_fixtures(level, "exit 2,5"), 4), MW_INGREDIENT, 1);
  assert_winnable(level);
  assert_unreached(without_specials(level), "0,5");
}

static void test_pieces_are_counted_where_none_come_in(void) {
  MwLevel level = sketch_level("w w c w / # @ w #");
  assert_winnable(with_goal(level, mw_color_goal(MW_WHITE, 5)));
  assert_impossible(with_goal(level, mw_color_goal(MW_WHITE, 6)), "goal-too-large",
                    "0,0 0,1 0,3 1,2");
  assert_impossible(with_goal(without_specials(level), mw_color_goal(MW_WHITE, 5)),
                    "goal-too-large", "0,0 0,1 0,3 1,2");
}

static void test_no_swap_is_the_only_cause_given(void) {
  MwLevel level = with_jelly_at(sketch_level(". . ."), 0, 0);
  g_autoptr(MwReport) report = mw_check_without_play(&level);
  g_assert_cmpint(mw_report_count(report, MW_ERROR), ==, 1);
  assert_problem(report, "no-swap", MW_ERROR, "0,0 0,1 0,2");
}

static void test_a_score_where_nothing_scores(void) {
  MwLevel level = with_goal(open_level(5), mw_score_goal(1));
  level.settings.scoring = (MwScoring){.bonus = 100};
  assert_unreached(level, "");
  level.settings.scoring.extra = 1;
  assert_winnable(level);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/proof-range/an-island-needs-a-blast", test_an_island_needs_a_blast);
  g_test_add_func("/proof-range/jam-on-and-off-an-island", test_jam_on_and_off_an_island);
  g_test_add_func("/proof-range/a-color-that-is-only-on-an-island",
                  test_a_color_that_is_only_on_an_island);
  g_test_add_func("/proof-range/one-blast-sets-off-the-next", test_one_blast_sets_off_the_next);
  g_test_add_func("/proof-range/each-special-has-its-own-range",
                  test_each_special_has_its_own_range);
  g_test_add_func("/proof-range/pairs-reach-further", test_pairs_reach_further);
  g_test_add_func("/proof-range/a-color-bomb-hits-only-pieces-and-beside-them",
                  test_a_color_bomb_hits_only_pieces_and_beside_them);
  g_test_add_func("/proof-range/a-special-needs-room-to-be-made",
                  test_a_special_needs_room_to_be_made);
  g_test_add_func("/proof-range/one-blocker-opens-the-way-to-the-next",
                  test_one_blocker_opens_the_way_to_the_next);
  g_test_add_func("/proof-range/a-row-without-a-swap-never-matches",
                  test_a_row_without_a_swap_never_matches);
  g_test_add_func("/proof-range/a-conveyor-brings-a-thing-within-reach",
                  test_a_conveyor_brings_a_thing_within_reach);
  g_test_add_func("/proof-range/an-ingredient-over-what-nothing-clears",
                  test_an_ingredient_over_what_nothing_clears);
  g_test_add_func("/proof-range/pieces-are-counted-where-none-come-in",
                  test_pieces_are_counted_where_none_come_in);
  g_test_add_func("/proof-range/no-swap-is-the-only-cause-given",
                  test_no_swap_is_the_only_cause_given);
  g_test_add_func("/proof-range/a-score-where-nothing-scores", test_a_score_where_nothing_scores);
  return g_test_run();
}
