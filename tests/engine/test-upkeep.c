/* What follows a swap's waves: conveyors, chocolate, countdowns and the bonus. */
#include "engine/example.h"

/* The swap 0,3-0,2 clears three pieces here, and leaves what is behind the stone alone. */
#define ASIDE "r r g r X "
#define ASIDE_AFTER "_ _ _ g X "
#define BARE ". . . . . "

static const Example examples[] = {
    {"/conveyors/carry-contents-and-covers-round-a-loop", .cells = ASIDE "b F2 / X X X X X X y",
     .covers = BARE "L . / " BARE ". .", .jelly = BARE "1 . / " BARE ". .",
     .conveyors = BARE "> v / " BARE "^ <", .move = "0,3-0,2",
     .cells_after = ASIDE_AFTER "X b / X X X X X y F2", .covers_after = BARE ". L / " BARE ". .",
     .jelly_after = BARE "1 . / " BARE ". .", .score = GROUP(3)},
    {"/conveyors/wrap-from-edge-to-edge", .cells = "r r g r # b y p", .conveyors = BARE "> > >",
     .move = "0,3-0,2", .cells_after = "_ _ _ g # p b y", .score = GROUP(3)},
    {"/conveyors/that-are-no-loop-stand-still", .cells = ASIDE "b y p", .conveyors = BARE "> > >",
     .move = "0,3-0,2", .cells_after = ASIDE_AFTER "b y p", .score = GROUP(3)},
    {"/conveyors/set-off-waves-that-number-on", .cells = "r r g r # b b y b",
     .conveyors = BARE "> > > >", .move = "0,3-0,2", .cells_after = "_ _ _ g # _ _ _ y",
     .score = GROUP(3) + 2 * GROUP(3)},
    {"/conveyors/drop-what-they-carry-over-a-vacancy", .cells = "r r g r # b _ / X X X X # X _",
     .conveyors = BARE "> > / " BARE ". .", .move = "0,3-0,2",
     .cells_after = "_ _ _ g # _ _ / X X X X # X b", .score = GROUP(3)},
    {"/conveyors/bring-an-ingredient-to-its-exit", .cells = "r r g r # I b",
     .conveyors = BARE "> >", .fixtures = "exit 0,6", .wanted = "ingredient", .move = "0,3-0,2",
     .cells_after = "_ _ _ g # b _", .collected = 1, .score = GROUP(3)},
    {"/conveyors/are-held-up-by-cake", .cells = "r r g r # K1 K1 b / X X X X # K1 K1 X",
     .conveyors = BARE "> > > / " BARE ". . .", .move = "0,3-0,2",
     .cells_after = "_ _ _ g # K1 K1 b / X X X X # K1 K1 X", .score = GROUP(3)},

    {"/chocolate/takes-a-special-without-firing-it", .cells = ASIDE "b- C", .wanted = "blue",
     .move = "0,3-0,2", .cells_after = ASIDE_AFTER "C C", .score = GROUP(3)},
    {"/chocolate/rests-after-losing-some", .cells = "C r r g r X b C", .wanted = "chocolate",
     .move = "0,4-0,3", .cells_after = "_ _ _ _ g X b C", .collected = 1,
     .score = GROUP(3) + LAYER},
    {"/chocolate/spares-all-but-bare-pieces", .cells = ASIDE "I C _ C B1 C b",
     .covers = BARE ". . . . . . L", .move = "0,3-0,2", .cells_after = ASIDE_AFTER "I C _ C B1 C b",
     .covers_after = BARE ". . . . . . L", .score = GROUP(3)},
    {"/chocolate/spares-a-conveyor", .cells = ASIDE "C b", .conveyors = BARE ". >",
     .move = "0,3-0,2", .cells_after = ASIDE_AFTER "C b", .score = GROUP(3)},
    {"/chocolate/does-not-grow-from-under-a-cover", .cells = ASIDE "C b", .covers = BARE "L .",
     .move = "0,3-0,2", .cells_after = ASIDE_AFTER "C b", .covers_after = BARE "L .",
     .score = GROUP(3)},
    {"/chocolate/comes-from-a-fountain", .cells = ASIDE "CF b", .move = "0,3-0,2",
     .cells_after = ASIDE_AFTER "CF C", .score = GROUP(3)},
    {"/chocolate/eats-a-countdown-before-it-ticks", .cells = ASIDE "C b!1", .move = "0,3-0,2",
     .cells_after = ASIDE_AFTER "C C", .score = GROUP(3)},

    {"/countdowns/tick-under-a-cover-too", .cells = ASIDE "b!10 y!99", .covers = BARE "M .",
     .move = "0,3-0,2", .cells_after = ASIDE_AFTER "b!9 y!98", .covers_after = BARE "M .",
     .score = GROUP(3)},
    {"/countdowns/match-and-go-whole", .cells = "r!5 r g r", .wanted = "countdown",
     .move = "0,3-0,2", .cells_after = "_ _ _ g", .collected = 1, .score = GROUP(3)},
    {"/countdowns/that-just-entered-do-not-tick", .cells = "r r g r _",
     .fixtures = "script 0,0 b!5; script 0,4 y!5", .move = "0,3-0,2",
     .cells_after = "b!5 _ _ g y!4", .score = GROUP(3)},
    {"/countdowns/are-plain-to-a-color-bomb", .cells = "@ r!5 g r", .move = "0,0-0,1",
     .cells_after = "_ _ g _", .score = 3 * BLAST},
};

static MwLevel limited_level(const char *cells, int moves) {
  MwLevel level = example_level(cells);
  level.limit = (MwLimit){MW_LIMIT_MOVES, moves};
  return level;
}

static void swap_once(Twin *twin, const MwLevel *level) {
  twin_start(twin, level, 0);
  twin_make(twin, "0,3-0,2");
}

static void test_a_countdown_loses_for_good_even_without_goals(void) {
  MwLevel level = limited_level(ASIDE "b!1", 1);
  Twin twin;
  swap_once(&twin, &level);
  g_assert_cmpint(twin.game.status, ==, MW_LOST);
  g_assert_cmpint(twin.game.ending, ==, MW_END_COUNTDOWN);
  g_assert_cmpint(twin_try(&twin, "+5"), ==, MW_MOVE_GAME_OVER);
}

static void test_a_win_comes_before_all_upkeep(void) {
  MwLevel level = limited_level("r r g r # b!1 y # C p", 1);
  sketch_conveyors(&level.layout, BARE "> > . . .");
  add_goal(&level, mw_color_goal(MW_RED, 3));
  Twin twin;
  swap_once(&twin, &level);
  g_assert_cmpint(twin.game.status, ==, MW_WON);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "_ _ _ g # b!1 y # C p");
}

static void test_a_conveyor_can_win_the_last_move(void) {
  MwLevel level = limited_level("r r g r # b b y!1 b", 1);
  sketch_conveyors(&level.layout, BARE "> > > >");
  add_goal(&level, mw_color_goal(MW_BLUE, 3));
  Twin twin;
  swap_once(&twin, &level);
  g_assert_cmpint(twin.game.status, ==, MW_WON);
}

static void test_a_shuffle_has_no_upkeep(void) {
  MwLevel level = example_level(ASIDE "C b!1");
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "shuffle");
  g_assert_true(
      mw_item_equal(mw_layout_content(&twin.layout, mw_cell(0, 6)), mw_countdown(MW_BLUE, 1)));
}

static void test_a_goal_for_all_chocolate_grows_with_it(void) {
  MwLevel level = example_level(ASIDE "C p b b y b");
  add_goal(&level, mw_thing_goal(MW_CHOCOLATE, MW_ALL));
  Twin twin;
  swap_once(&twin, &level);
  g_assert_cmpint(mw_game_goal_target(&twin.game, 0), ==, 2);
  twin_make(&twin, "0,10-0,9");
  g_assert_cmpint(mw_game_goal_progress(&twin.game, 0), ==, 1);
  g_assert_cmpint(twin.game.status, ==, MW_LOST);
}

static void test_each_spare_move_adds_the_bonus(void) {
  MwLevel level = limited_level(ASIDE "b-", 4);
  level.settings.scoring.bonus = 7;
  add_goal(&level, mw_color_goal(MW_RED, 3));
  Twin twin;
  swap_once(&twin, &level);
  g_assert_cmpint(twin.game.score, ==, GROUP(3) + 3 * 7);
  g_assert_cmpint(twin.game.moves_left, ==, 3);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, ASIDE_AFTER "b-");

  level.n_goals = 0;
  swap_once(&twin, &level);
  g_assert_cmpint(twin.game.status, ==, MW_WON);
  g_assert_cmpint(twin.game.score, ==, GROUP(3));
}

static void test_spare_moves_can_become_stripes_that_all_go_off(void) {
  MwLevel level = limited_level(ASIDE "b- y", 9);
  level.settings.rules.bonus = MW_BONUS_STRIPES;
  add_goal(&level, mw_color_goal(MW_RED, 3));
  Twin twin;
  swap_once(&twin, &level);
  g_assert_cmpint(twin.game.collected_things[MW_STRIPED_ROW], ==, 3);
  g_assert_cmpint(twin.game.score, ==, GROUP(3) + 3 * BLAST);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "_ _ _ _ X _ _");
}

static void test_what_the_bonus_brings_in_reopens_no_goal(void) {
  MwLevel level = limited_level("r r g r X b| / S X X X X X", 2);
  level.settings.rules.bonus = MW_BONUS_STRIPES;
  sketch_fixtures(&level.layout, "script 0,5 S");
  add_goal(&level, mw_thing_goal(MW_SWIRL, MW_ALL));
  Twin twin;
  swap_once(&twin, &level);
  g_assert_cmpint(twin.game.status, ==, MW_WON);
  g_assert_cmpint(mw_layout_count(&twin.layout, MW_SWIRL), ==, 1);
  g_assert_cmpint(mw_game_goal_target(&twin.game, 0), ==, 1);
  g_assert_true(mw_game_goals_met(&twin.game));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/upkeep/a-countdown-loses-for-good-even-without-goals",
                  test_a_countdown_loses_for_good_even_without_goals);
  g_test_add_func("/upkeep/a-win-comes-before-all-upkeep", test_a_win_comes_before_all_upkeep);
  g_test_add_func("/upkeep/a-conveyor-can-win-the-last-move",
                  test_a_conveyor_can_win_the_last_move);
  g_test_add_func("/upkeep/a-shuffle-has-no-upkeep", test_a_shuffle_has_no_upkeep);
  g_test_add_func("/upkeep/a-goal-for-all-chocolate-grows-with-it",
                  test_a_goal_for_all_chocolate_grows_with_it);
  g_test_add_func("/upkeep/each-spare-move-adds-the-bonus", test_each_spare_move_adds_the_bonus);
  g_test_add_func("/upkeep/spare-moves-can-become-stripes-that-all-go-off",
                  test_spare_moves_can_become_stripes_that_all_go_off);
  g_test_add_func("/upkeep/what-the-bonus-brings-in-reopens-no-goal",
                  test_what_the_bonus_brings_in_reopens_no_goal);
  return g_test_run();
}
