/* Portals, flows, walls and exits. */
#include "engine/example.h"

static const Example examples[] = {
    {"/portals/keep-the-order", .cells = "r # _ / g # _ / b # _", .fixtures = "portal 2,0 1,2",
     .cells_after = "_ # _ / _ # g / r # b"},
    {"/portals/take-what-would-fall-past", .cells = "r # X / _ # _ / _ # X",
     .fixtures = "portal 1,0 1,2", .cells_after = "_ # X / _ # r / _ # X"},
    {"/portals/go-one-way", .cells = "_ # r", .fixtures = "portal 0,0 0,2", .cells_after = "_ # r"},
    {"/portals/feed-before-the-cell-above", .cells = "r # g / = # _", .fixtures = "portal 0,0 1,2",
     .cells_after = "_ # g / = # r"},
    {"/portals/leave-the-rest-to-the-cell-above", .cells = "r # g / = # _ / = # _",
     .fixtures = "portal 0,0 1,2", .cells_after = "_ # _ / = # g / = # r"},
    {"/portals/end-at-a-blocker", .cells = "r # F1 / = # _", .fixtures = "portal 0,0 0,2",
     .cells_after = "r # F1 / = # _"},
    {"/portals/in-a-circle-lead-nowhere", .cells = "r / _ / _", .fixtures = "portal 2,0 0,0",
     .cells_after = "_ / _ / r"},
    {"/portals/onto-themselves-lead-nowhere", .cells = "r / _", .fixtures = "portal 0,0 0,0",
     .cells_after = "r / _"},
    /* Through the portal, down, aside by a slide, and back to the portal, where it stays. */
    {"/portals/are-passed-once-a-settling", .cells = "_ X / _ X / X r", .diagonal = true,
     .fixtures = "portal 2,1 0,0", .cells_after = "_ X / _ X / X r"},

    {"/flows/go-all-four-ways", .cells = "_ r g _ / y _ _ b / X X X X",
     .flows = "< < . ^ / > . . ^ / . . . .", .cells_after = "r _ _ b / _ y g _ / X X X X"},
    {"/flows/go-up-through-holes", .cells = "_ / # / _ / r / g", .flows = "^ / . / ^ / ^ / ^",
     .cells_after = "r / # / g / _ / _"},
    {"/flows/turn-corners", .cells = "r g _ / X X _ / _ _ _", .flows = "> > v / . . v / < < <",
     .cells_after = "_ _ _ / X X _ / g r _"},
    {"/flows/that-meet-head-on-rest", .cells = "r _ _ g", .flows = "> > < <",
     .cells_after = "_ r g _"},
    {"/flows/in-a-circle-stand-still", .cells = "r _ / _ _", .flows = "> v / ^ <",
     .cells_after = "r _ / _ _"},
    {"/flows/slide-their-own-way", .cells = "_ X / X r", .flows = "< < / < <", .diagonal = true,
     .cells_after = "r X / X _"},
    {"/flows/do-not-slide-into-each-other", .cells = "r X / X _", .flows = ". . / . <",
     .diagonal = true, .cells_after = "r X / X _"},

    {"/walls/stop-a-fall", .cells = "r / _ / _", .fixtures = "wall 1,0 2,0",
     .cells_after = "_ / r / _"},
    {"/walls/stop-a-fall-through-a-hole", .cells = "r / # / # / _", .fixtures = "wall 1,0 2,0",
     .cells_after = "r / # / # / _"},
    {"/walls/are-slid-around", .cells = "r _ / X _", .fixtures = "wall 0,1 1,1", .diagonal = true,
     .cells_after = "_ _ / X r"},
    {"/walls/stop-a-slide-if-both-ways-are-shut", .cells = "r X / X _",
     .fixtures = "wall 0,0 0,1; wall 1,0 1,1", .diagonal = true, .cells_after = "r X / X _"},
    {"/walls/stop-neither-a-match-nor-a-beam", .cells = "r- r g r b",
     .fixtures = "wall 0,0 0,1; wall 0,3 0,4", .move = "0,3-0,2", .cells_after = "_ _ _ _ _",
     .score = GROUP(3) + 2 * BLAST},

    {"/exits/take-one-ingredient-after-another", .cells = "b _ _ _ / I _ _ _ / I _ _ _ / r r g r",
     .fixtures = "exit 3,0", .wanted = "ingredient", .move = "3,3-3,2",
     .cells_after = "_ _ _ _ / _ _ _ _ / _ _ _ _ / b _ _ g", .collected = 2, .score = GROUP(3)},
    {"/exits/take-one-that-is-swapped-onto-them", .cells = "r r I r", .fixtures = "exit 0,3",
     .wanted = "ingredient", .move = "0,3-0,2", .cells_after = "_ _ _ _", .collected = 1,
     .score = GROUP(3)},
    {"/exits/miss-one-that-falls-past", .cells = "I / _ / _", .fixtures = "exit 1,0",
     .cells_after = "_ / _ / I"},
    {"/exits/wait-for-a-cover-to-go", .cells = "I", .covers = "L", .fixtures = "exit 0,0",
     .cells_after = "I", .covers_after = "L"},
    {"/ingredients/shield-jelly-and-pass-a-beam", .cells = "r- r g r I b", .jelly = ". . . . 1 .",
     .move = "0,3-0,2", .cells_after = "_ _ _ _ I _", .jelly_after = ". . . . 1 .",
     .score = GROUP(3) + 2 * BLAST},
};

static void test_a_wall_refuses_a_swap(void) {
  MwLevel level = example_level("r r g r # b- y-");
  sketch_fixtures(&level.layout, "wall 0,2 0,3");
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(mw_swaps_count(&twin.game.swaps), ==, 1);
  g_assert_cmpint(twin_try(&twin, "0,3-0,2"), ==, MW_MOVE_WALLED);
}

static void test_a_snake_fills_from_its_one_source(void) {
  MwLevel level = example_level("_ _ _ / _ _ _ / _ _ _");
  sketch_flows(&level.layout, "> > v / v < < / > > >");
  sketch_fixtures(&level.layout, "script 0,0 r g b y p r g b y");
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_true(mw_mask_equal(twin.stage.routes.sources, mw_mask_of(mw_cell(0, 0))));
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "y b g / y p r / b g r");
}

static void test_flows_that_merge_favor_neither_side(void) {
  enum { N_SEEDS = 1000, FOUR_DEVIATIONS = 64 };
  MwLevel level = example_level("r _ g");
  sketch_flows(&level.layout, "> v <");
  int red = 0;
  for (MwSeed seed = 0; seed < N_SEEDS; seed++) {
    Twin twin;
    twin_start(&twin, &level, seed);
    red += mw_layout_content(&twin.layout, mw_cell(0, 1)).color == MW_RED;
  }
  g_assert_cmpint(ABS(red - N_SEEDS / 2), <, FOUR_DEVIATIONS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/routes/a-wall-refuses-a-swap", test_a_wall_refuses_a_swap);
  g_test_add_func("/routes/a-snake-fills-from-its-one-source",
                  test_a_snake_fills_from_its_one_source);
  g_test_add_func("/routes/flows-that-merge-favor-neither-side",
                  test_flows_that_merge_favor_neither_side);
  return g_test_run();
}
