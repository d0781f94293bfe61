/* "Boosters": the hammer, the free swap and the opening specials. */
#include "engine/example.h"

#include <string.h>

/* Each level ends in a pair of stripes that can be swapped, which keeps its game going. */
static const Example examples[] = {
    {"/boosters/hammer/clears-a-piece-and-its-jelly-and-nothing-beside", .cells = "F1 r F1 # c- w-",
     .jelly = ". 2 . . . .", .wanted = "red", .move = "hammer:0,1",
     .cells_after = "F1 _ F1 # c- w-", .jelly_after = ". 1 . . . .", .collected = 1,
     .score = BLAST + LAYER},
    {"/boosters/hammer/takes-one-layer-of-what-only-blasts-hurt", .cells = "T1 F3 # c- w-",
     .move = "hammer:0,0", .cells_after = "_ F3 # c- w-", .score = LAYER},
    {"/boosters/hammer/takes-a-cover-and-nothing-else", .cells = "I # c- w-", .covers = "L . . .",
     .move = "hammer:0,0", .cells_after = "I # c- w-", .score = LAYER},
    {"/boosters/hammer/takes-one-layer-of-a-cake", .cells = "K3 K3 c- / K3 K3 w-",
     .move = "hammer:1,1", .cells_after = "K2 K2 c- / K2 K2 w-", .score = LAYER},
    {"/boosters/hammer/reaches-the-jelly-of-an-empty-cell", .cells = "_ # c- w-",
     .jelly = "1 . . .", .move = "hammer:0,0", .cells_after = "_ # c- w-", .score = LAYER},
    {"/boosters/hammer/fires-a-special", .cells = "r- g b / X c- w-", .move = "hammer:0,0",
     .cells_after = "_ _ _ / X c- w-", .score = 3 * BLAST},
    {"/boosters/hammer/starts-a-cascade", .cells = "X r X c- / r g r w-", .move = "hammer:1,1",
     .cells_after = "X _ X c- / _ _ _ w-", .score = BLAST + 2 * GROUP(3)},
    {"/boosters/hammer/brings-an-ingredient-down", .cells = "I c- / g w-", .fixtures = "exit 1,0",
     .wanted = "ingredient", .move = "hammer:1,0", .cells_after = "_ c- / _ w-", .collected = 1,
     .score = BLAST},
    {"/boosters/hammer/nothing-grows-ticks-or-advances", .cells = "C g!1 b y # r # c- w-",
     .conveyors = ". . > < . . . . .", .move = "hammer:0,5", .cells_after = "C g!1 b y # _ # c- w-",
     .score = BLAST},

    {"/boosters/free-swap/needs-no-match", .cells = "r B2 # c- w-", .move = "free:0,0-0,1",
     .cells_after = "B2 r # c- w-"},
    {"/boosters/free-swap/makes-a-special-in-the-cell-moved-into",
     .cells = "X X r X c- / r r g r w-", .move = "free:0,2-1,2",
     .cells_after = "X X g X c- / _ _ r| _ w-", .score = GROUP(4)},
    {"/boosters/free-swap/has-a-swap-effect", .cells = "@ r g r # c- w-", .move = "free:0,0-0,1",
     .cells_after = "_ _ g _ # c- w-", .score = 3 * BLAST},
    {"/boosters/free-swap/lets-an-ingredient-leave", .cells = "X X r X c- / X I g X w- / X X X X X",
     .fixtures = "exit 1,2", .wanted = "ingredient", .move = "free:1,1-1,2",
     .cells_after = "X X _ X c- / X g r X w- / X X X X X", .collected = 1},
    {"/boosters/free-swap/numbers-the-waves-after-its-settling-from-1",
     .cells = "X r X c- / r g r w- / X I X X", .fixtures = "exit 1,1", .move = "free:2,1-1,1",
     .cells_after = "X _ X c- / _ _ _ w- / X g X X", .score = GROUP(3)},
    {"/boosters/free-swap/nothing-grows-ticks-or-advances", .cells = "C g!1 b y # r g # c- w-",
     .conveyors = ". . > < . . . . . .", .move = "free:0,5-0,6",
     .cells_after = "C g!1 b y # g r # c- w-"},

    {"/boosters/opening/a-wrapped-piece-keeps-its-color", .cells = "r g b!3 # c- w-",
     .covers = "L . . . . .", .move = "start:wrapped", .cells_after = "r g* b!3 # c- w-",
     .covers_after = "L . . . . ."},
    {"/boosters/opening/a-fish", .cells = "g # c- w-", .move = "start:fish",
     .cells_after = "g~ # c- w-"},
    {"/boosters/opening/a-color-bomb-collects-nothing", .cells = "g # c- w-", .wanted = "green",
     .move = "start:colorBomb", .cells_after = "@ # c- w-"},
};

static void assert_result(Twin *twin, const char *move, MwMoveResult expected) {
  g_assert_cmpint(twin_try(twin, move), ==, expected);
}

static void assert_cells(const Twin *twin, const char *expected) {
  assert_layer(&twin->layout, MW_LAYER_CONTENT, expected);
}

static void test_each_is_counted_and_costs_no_move(void) {
  MwLevel level = example_level("r g b y # c- w-");
  level.limit = (MwLimit){MW_LIMIT_MOVES, 1};
  memcpy(level.settings.boosters, (int[MW_N_BOOSTERS]){2, 1}, sizeof level.settings.boosters);
  Twin twin;
  twin_start(&twin, &level, 0);
  assert_result(&twin, "start:fish", MW_MOVE_NO_BOOSTER);
  twin_make(&twin, "hammer:0,0");
  twin_make(&twin, "free:0,2-0,3");
  g_assert_cmpint(mw_game_boosters_left(&twin.game, MW_BOOSTER_HAMMER), ==, 1);
  assert_result(&twin, "free:9,9-0,0", MW_MOVE_NO_BOOSTER);
  twin_make(&twin, "hammer:0,1");
  assert_result(&twin, "hammer:0,2", MW_MOVE_NO_BOOSTER);
  g_assert_cmpint(twin.game.moves_left, ==, 1);
  g_assert_cmpint(twin.game.tally.moves, ==, 0);
}

static void test_refusals(void) {
  static const struct {
    const char *move;
    MwMoveResult result;
  } refusals[] = {
      {"hammer:1,0", MW_MOVE_OFF_BOARD},       {"hammer:0,16", MW_MOVE_OFF_BOARD},
      {"hammer:0,0", MW_MOVE_NO_TARGET},       {"hammer:0,1", MW_MOVE_NO_TARGET},
      {"hammer:0,2", MW_MOVE_NO_TARGET},       {"hammer:0,3", MW_MOVE_NO_TARGET},
      {"hammer:0,4", MW_MOVE_NO_TARGET},       {"hammer:0,5", MW_MOVE_NO_TARGET},
      {"free:0,7-1,7", MW_MOVE_OFF_BOARD},     {"free:0,5-0,7", MW_MOVE_NOT_NEIGHBORS},
      {"free:0,7-0,7", MW_MOVE_NOT_NEIGHBORS}, {"free:0,5-0,6", MW_MOVE_WALLED},
      {"free:0,4-0,5", MW_MOVE_IMMOVABLE},     {"start:striped", MW_MOVE_NO_TARGET},
  };
  MwLevel level = example_level("# = X CF _ I c- w-");
  sketch_fixtures(&level.layout, "wall 0,5 0,6");
  Twin twin;
  twin_start(&twin, &level, 0);
  for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++)
    assert_result(&twin, refusals[i].move, refusals[i].result);
}

static void test_opening_specials_come_first(void) {
  static const char *const others[] = {"0,3-0,2", "hammer:0,0", "free:0,0-0,1",
                                       "shuffle", "+1",         "wait@5"};
  MwLevel level = example_level("r r g r # c- w-");
  level.limit = (MwLimit){MW_LIMIT_MOVES, 5};
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
    Twin twin;
    twin_start(&twin, &level, 0);
    twin_make(&twin, others[i]);
    assert_result(&twin, "start:fish", MW_MOVE_TOO_LATE);
  }
  Twin twin;
  twin_start(&twin, &level, 0);
  assert_result(&twin, "0,0-0,1", MW_MOVE_NO_MATCH);
  twin_make(&twin, "start:fish");
  twin_make(&twin, "start:wrapped");
}

static void test_stream_7_picks_the_piece_and_the_stripe(void) {
  MwLevel level = example_level("r g c- / b y w-");
  for (MwSeed seed = 0; seed < 20; seed++) {
    MwRandom random = mw_random_stream(seed, 7);
    int place = mw_random_below(&random, 4);
    MwThing stripe = mw_random_below(&random, 2) == 0 ? MW_STRIPED_ROW : MW_STRIPED_COLUMN;
    Twin twin;
    twin_start(&twin, &level, seed);
    twin_make(&twin, "start:striped");
    g_assert_cmpint(mw_layout_content(&twin.layout, mw_cell(place / 2, place % 2)).thing, ==,
                    stripe);
  }
}

static void test_a_level_without_specials_can_use_them(void) {
  MwLevel level = sketch_level(". . . . / . . . . / . . . . / . . . .");
  level.settings.rules.specials = false;
  level.settings.boosters[MW_BOOSTER_COLOR_BOMB] = 1;
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "start:colorBomb");
  MwCell bomb = mw_mask_first_read(mw_layout_find_family(&twin.layout, MW_COLOR_BOMB));
  MwCell other = mw_mask_first_read(mw_mask_neighbors(mw_mask_of(bomb)));
  g_assert_cmpint(twin_play(&twin, mw_swap_move(bomb, other)), ==, MW_MOVE_MADE);
  g_assert_cmpint(twin.game.collected_things[MW_COLOR_BOMB], ==, 1);
}

static void test_a_booster_can_win_with_every_move_to_spare(void) {
  MwLevel level = example_level("r # c- w-");
  level.limit = (MwLimit){MW_LIMIT_MOVES, 4};
  level.settings.scoring.bonus = 7;
  add_goal(&level, mw_color_goal(MW_RED, 1));
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "hammer:0,0");
  g_assert_cmpint(twin.game.ending, ==, MW_END_GOALS_MET);
  g_assert_cmpint(twin.game.score, ==, BLAST + 4 * 7);
  assert_result(&twin, "hammer:0,2", MW_MOVE_GAME_OVER);
}

static void test_an_opening_special_cannot_win(void) {
  MwLevel level = example_level("g # c- w-");
  add_goal(&level, mw_jelly_goal(MW_ALL));
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "start:fish");
  g_assert_cmpint(twin.game.status, ==, MW_PLAYING);
}

/* The game had a first swap, so without goals it is won. */
static void test_the_deadlock_check_follows(void) {
  MwLevel level = example_level("c- w-");
  level.settings.rules.deadlock = MW_DEADLOCK_SHUFFLE;
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "hammer:0,0");
  g_assert_cmpint(twin.game.ending, ==, MW_END_NO_SHUFFLE);
  g_assert_cmpint(twin.game.status, ==, MW_WON);

  level = example_level("r r~ g!9 r!9");
  sketch_fixtures(&level.layout, "wall 0,0 0,1");
  twin_start(&twin, &level, 0);
  twin_make(&twin, "start:colorBomb");
  g_assert_cmpint(twin.game.ending, ==, MW_END_DEADLOCK);
}

static void test_the_next_swap_ends_as_if_there_had_been_none(void) {
  MwLevel level = example_level("C # C y # b # r r g r");
  sketch_fixtures(&level.layout, "script 0,5 p!5");
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "hammer:0,5");
  twin_make(&twin, "hammer:0,0");
  assert_cells(&twin, "_ # C y # p!5 # r r g r");
  twin_make(&twin, "0,10-0,9");
  assert_cells(&twin, "_ # C C # p!4 # _ _ _ g");
}

static void test_a_spawner_waits_for_swaps(void) {
  MwLevel level = example_level("r # c- w-");
  level.settings.rules.refill = MW_REFILL_RANDOM;
  use_colors(&level, "g");
  sketch_fixtures(&level.layout, "spawner 0,0 B1 interval=1");
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "hammer:0,0");
  assert_cells(&twin, "B1 # c- w-");
  twin_make(&twin, "hammer:0,0");
  assert_cells(&twin, "g # c- w-");
}

static void test_the_clock(void) {
  MwLevel level = example_level("r g # c- w-");
  level.limit = (MwLimit){MW_LIMIT_SECONDS, 1};
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "hammer:0,0@400");
  assert_result(&twin, "hammer:0,1@399", MW_MOVE_CLOCK_BACKWARDS);
  assert_result(&twin, "hammer:0,0@900", MW_MOVE_NO_TARGET);
  g_assert_cmpint(twin.game.clock, ==, 400);
  twin_make(&twin, "hammer:0,1@1000");
  g_assert_cmpint(twin.game.ending, ==, MW_END_OUT_OF_TIME);
  g_assert_cmpint(twin.game.tally.boosts, ==, 1);
  assert_cells(&twin, "_ g # c- w-");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/boosters/each-is-counted-and-costs-no-move",
                  test_each_is_counted_and_costs_no_move);
  g_test_add_func("/boosters/refusals", test_refusals);
  g_test_add_func("/boosters/opening-specials-come-first", test_opening_specials_come_first);
  g_test_add_func("/boosters/stream-7-picks-the-piece-and-the-stripe",
                  test_stream_7_picks_the_piece_and_the_stripe);
  g_test_add_func("/boosters/a-level-without-specials-can-use-them",
                  test_a_level_without_specials_can_use_them);
  g_test_add_func("/boosters/a-booster-can-win", test_a_booster_can_win_with_every_move_to_spare);
  g_test_add_func("/boosters/an-opening-special-cannot-win", test_an_opening_special_cannot_win);
  g_test_add_func("/boosters/the-deadlock-check-follows", test_the_deadlock_check_follows);
  g_test_add_func("/boosters/the-next-swap-ends-as-ever",
                  test_the_next_swap_ends_as_if_there_had_been_none);
  g_test_add_func("/boosters/a-spawner-waits-for-swaps", test_a_spawner_waits_for_swaps);
  g_test_add_func("/boosters/the-clock", test_the_clock);
  return g_test_run();
}
