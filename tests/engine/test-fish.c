/* Squares, the fish that they make, and where fish swim. */
#include "engine/example.h"

/* A fish in the first cell is cleared by the swap 0,3-0,2. Behind the stone lies its choice. */
#define FISH_AND "r~ r g r X "

static const Example examples[] = {
    {"/squares/make-a-fish-at-the-swapped-cell", .cells = "r g r / r r b", .squares = true,
     .move = "0,2-0,1", .cells_after = "_ _ g / _ r~ b", .score = GROUP(4)},
    {"/squares/join-a-run-that-shares-a-cell", .cells = "X r r X / r r g r", .squares = true,
     .move = "1,3-1,2", .cells_after = "X _ _ X / _ _ r~ g", .score = GROUP(5)},
    {"/squares/are-left-behind-without-the-rule", .cells = "X r r X / r r g r", .move = "1,3-1,2",
     .cells_after = "X _ _ X / _ r r g", .score = GROUP(3)},
    {"/squares/yield-to-a-run-of-four", .cells = "X r r X / r r g r / X X r X", .squares = true,
     .move = "2,2-1,2", .cells_after = "X _ _ X / _ _ r| _ / X X g X", .score = GROUP(6)},

    {"/fish/prefer-a-goal-obstacle", .cells = FISH_AND "b!9 F2 B2", .wanted = "crate",
     .move = "0,3-0,2", .cells_after = "_ _ _ g X b!8 F2 B1", .score = GROUP(3) + LAYER},
    {"/fish/prefer-jelly-over-treasure", .cells = FISH_AND "F2 b y", .jelly = ". . . . . . 1 1",
     .fixtures = "treasure 0,7 0,7", .wanted = "treasure", .move = "0,3-0,2",
     .cells_after = "_ _ _ g X F2 b _", .jelly_after = ". . . . . . 1 .", .collected = 1,
     .score = GROUP(3) + BLAST + LAYER},
    {"/fish/clear-the-way-for-an-ingredient", .cells = FISH_AND "I F2 / X X X X X b X",
     .wanted = "ingredient", .move = "0,3-0,2", .cells_after = "_ _ _ g X _ F2 / X X X X X I X",
     .score = GROUP(3) + BLAST},
    {"/fish/prefer-a-goal-color-to-a-countdown", .cells = FISH_AND "b!9 y", .wanted = "yellow",
     .move = "0,3-0,2", .cells_after = "_ _ _ g X b!8 _", .collected = 1,
     .score = GROUP(3) + BLAST},
    {"/fish/carry-jam", .cells = FISH_AND "F1", .jam = "J . . . . .", .wanted = "jam",
     .move = "0,3-0,2", .cells_after = "_ _ _ _ X F1", .jam_after = "J J J J . .", .collected = 3,
     .score = GROUP(3) + BLAST},
    {"/fish/prefer-a-countdown-to-a-blocker", .cells = FISH_AND "F1 b!9", .move = "0,3-0,2",
     .cells_after = "_ _ _ g X F1 _", .score = GROUP(3) + BLAST},
    {"/fish/prefer-a-blocker-to-jelly", .cells = FISH_AND "F1 b", .jelly = ". . . . . . 1",
     .move = "0,3-0,2", .cells_after = "_ _ _ g X _ b", .jelly_after = ". . . . . . 1",
     .score = GROUP(3) + LAYER},
    {"/fish/never-go-for-jelly-under-stone", .cells = FISH_AND "I", .jelly = ". . . . 1 1",
     .wanted = "jelly", .move = "0,3-0,2", .cells_after = "_ _ _ _ X I",
     .jelly_after = ". . . . 1 1", .score = GROUP(3) + BLAST},
    {"/fish/take-different-cells", .cells = "r~ r~ g r X F5", .move = "0,3-0,2",
     .cells_after = "_ _ _ _ X F4", .score = GROUP(3) + BLAST + LAYER},
    {"/fish/leave-what-a-beam-hits-anyway", .cells = "r~ r- g r F5 / X X X X b", .move = "0,3-0,2",
     .cells_after = "_ _ _ _ F4 / X X X X _", .score = GROUP(3) + 2 * BLAST + LAYER},
    {"/fish/with-nothing-to-hit", .cells = "r~ g~", .move = "0,0-0,1", .cells_after = "_ _",
     .score = 2 * BLAST},

    {"/pairs/fish-and-fish", .cells = "r~ g~ X F2 F2 F2 b", .move = "0,0-0,1",
     .cells_after = "_ _ X F1 F1 F1 b", .score = 2 * BLAST + 3 * LAYER},
    {"/pairs/fish-and-stripe", .cells = "r~ g| X F2 / b y X p", .move = "0,0-0,1",
     .cells_after = "_ _ X F1 / b y X _", .score = 3 * BLAST + LAYER},
    {"/pairs/fish-and-wrapped", .cells = "r~ g* y b F2 p b", .wrapped = MW_WRAPPED_ONCE,
     .move = "0,1-0,0", .cells_after = "_ _ y _ F1 _ b", .score = 4 * BLAST + LAYER},
    {"/pairs/fish-and-wrapped-twice", .cells = "r~ g* y b F1 X", .jelly = ". . . 2 . .",
     .move = "0,1-0,0", .cells_after = "_ _ y _ _ X", .score = 3 * BLAST + 2 * LAYER + 2 * LAYER},
    {"/pairs/bomb-and-fish", .cells = "@ r~ X r X F2 F2 b", .wanted = "fish", .move = "0,0-0,1",
     .cells_after = "_ _ X _ X F1 F1 b", .collected = 2, .score = 3 * BLAST + 2 * LAYER},
};

static void test_a_fish_picks_evenly_within_a_rank(void) {
  enum { N_SEEDS = 1000, FOUR_DEVIATIONS = 64 };
  MwLevel level = example_level(FISH_AND "F1 F1");
  int first = 0;
  for (MwSeed seed = 0; seed < N_SEEDS; seed++) {
    Twin twin;
    twin_start(&twin, &level, seed);
    twin_make(&twin, "0,3-0,2");
    first += mw_layout_content(&twin.layout, mw_cell(0, 5)).thing == MW_NOTHING;
  }
  g_assert_cmpint(ABS(first - N_SEEDS / 2), <, FOUR_DEVIATIONS);
}

static void test_a_shuffle_plants_a_square_where_no_line_fits(void) {
  MwLevel level = example_level("r g b / y p X");
  sketch_fixtures(&level.layout, "wall 0,0 1,0; wall 0,1 1,1");
  level.settings.rules.deadlock = MW_DEADLOCK_SHUFFLE;
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(twin.game.ending, ==, MW_END_NO_SHUFFLE);

  level.settings.rules.squares = true;
  use_colors(&level, "ry");
  level.settings.weights[MW_RED] = MW_MAX_WEIGHT;
  for (MwSeed seed = 0; seed < 20; seed++) {
    twin_start(&twin, &level, seed);
    twin_make(&twin, "0,2-0,1");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/fish/a-fish-picks-evenly-within-a-rank",
                  test_a_fish_picks_evenly_within_a_rank);
  g_test_add_func("/fish/a-shuffle-plants-a-square-where-no-line-fits",
                  test_a_shuffle_plants_a_square_where_no_line_fits);
  return g_test_run();
}
