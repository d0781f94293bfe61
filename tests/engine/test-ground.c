/* Jam and treasure. */
#include "engine/example.h"

static const Example examples[] = {
    {"/jam/spreads-through-a-group-that-touches-it", .cells = "r r g r", .jam = ". J . .",
     .wanted = "jam", .move = "0,3-0,2", .cells_after = "_ _ _ g", .jam_after = "J J J .",
     .collected = 2, .score = GROUP(3)},
    {"/jam/does-not-travel-with-a-swapped-piece", .cells = "r r g r", .jam = ". . . J",
     .move = "0,3-0,2", .cells_after = "_ _ _ g", .jam_after = ". . . J", .score = GROUP(3)},
    {"/jam/stays-with-its-own-group", .cells = "r r g r g g", .jam = "J . . . . .",
     .move = "0,3-0,2", .cells_after = "_ _ _ _ _ _", .jam_after = "J J J . . .",
     .score = 2 * GROUP(3)},
    {"/jam/follows-a-beam-to-the-cells-that-it-clears", .cells = "r- r g r F1 X _ b",
     .covers = ". . . . . . . L", .jam = ". . J . . . . .", .move = "0,3-0,2",
     .cells_after = "_ _ _ _ _ X _ b", .jam_after = "J J J J . . J .",
     .score = GROUP(3) + BLAST + 2 * LAYER},
    {"/jam/is-not-picked-up-by-a-passing-beam", .cells = "r- r g r b y", .jam = ". . . . J .",
     .move = "0,3-0,2", .cells_after = "_ _ _ _ _ _", .jam_after = ". . . . J .",
     .score = GROUP(3) + 3 * BLAST},
    {"/jam/under-either-swapped-special-spreads", .cells = "@ r g r", .jam = ". J . .",
     .move = "0,1-0,0", .cells_after = "_ _ g _", .jam_after = "J J . J", .score = 3 * BLAST},

    {"/treasure/is-collected-with-its-last-jelly", .cells = "r r g r", .jelly = "1 1 1 1",
     .fixtures = "treasure 0,0 0,1; treasure 0,2 0,3", .wanted = "treasure", .move = "0,3-0,2",
     .cells_after = "_ _ _ g", .jelly_after = ". . . 1", .collected = 1,
     .score = GROUP(3) + 3 * LAYER},
    {"/treasure/is-collected-once", .cells = "r- r g r", .jelly = "1 . . .",
     .fixtures = "treasure 0,0 0,0", .wanted = "treasure", .move = "0,3-0,2",
     .cells_after = "_ _ _ _", .collected = 1, .score = GROUP(3) + BLAST + LAYER},
    {"/treasure/without-jelly-goes-in-the-opening", .cells = "r r g r",
     .fixtures = "treasure 0,0 0,3", .wanted = "treasure", .cells_after = "r r g r",
     .collected = 1},
};

static void test_all_jam_means_every_cell_that_could_have_it(void) {
  MwLevel level = example_level("r r g r F1 I X CF #");
  sketch_layer(&level.layout, MW_LAYER_GROUND, "J . . . . . . . .");
  add_goal(&level, mw_thing_goal(MW_JAM, MW_ALL));
  g_assert_cmpint(mw_level_goal_target(&level, 0), ==, 5);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/ground/all-jam-means-every-cell-that-could-have-it",
                  test_all_jam_means_every_cell_that_could_have_it);
  return g_test_run();
}
