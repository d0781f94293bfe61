/* The designer's own things. example.c has their recipes. */
#include "engine/example.h"

static const Example examples[] = {
    {"/own/one-color-hurts", .cells = "R2 r r g r", .move = "0,4-0,3", .cells_after = "R1 _ _ _ g",
     .score = GROUP(3) + LAYER},
    {"/own/another-color-does-not", .cells = "R2 b b g b", .jelly = "1 . . . .", .move = "0,4-0,3",
     .cells_after = "R2 _ _ _ g", .jelly_after = "1 . . . .", .score = GROUP(3)},
    {"/own/a-blast-of-any-color-hurts", .cells = "R2 b- b g b", .move = "0,4-0,3",
     .cells_after = "R1 _ _ _ _", .score = GROUP(3) + BLAST + LAYER},
    {"/own/a-color-bomb-hits-beside-as-that-color", .cells = "@ r X R2 r T", .move = "0,1-0,0",
     .cells_after = "_ _ X R1 _ T", .score = 3 * BLAST + LAYER},
    {"/own/blasts-only", .cells = "T r r g r", .move = "0,4-0,3", .cells_after = "T _ _ _ g",
     .score = GROUP(3)},
    {"/own/is-not-its-base-to-a-goal", .cells = "R1 r r g r", .wanted = "crate", .move = "0,4-0,3",
     .cells_after = "_ _ _ _ g", .score = GROUP(3) + LAYER},
    {"/own/has-a-goal-of-its-own", .cells = "P I", .fixtures = "exit 0,0 0,1", .wanted = "pear",
     .cells_after = "_ _", .collected = 1},
    {"/own/may-swap-and-not-fall", .cells = "b b H2 b / X X _ X", .move = "0,3-0,2",
     .cells_after = "_ _ _ H1 / X X _ X", .score = GROUP(3) + LAYER},
    {"/own/stone-may-fall-and-stop-a-beam", .cells = "_ _ _ _ W _ / r- r g r _ b",
     .move = "1,3-1,2", .cells_after = "_ _ _ _ _ _ / _ _ _ _ W b", .score = GROUP(3) + BLAST},
    {"/own/chocolate-grows-for-itself", .cells = "C r r g r X G1 b", .move = "0,4-0,3",
     .cells_after = "_ _ _ _ g X G1 G2", .score = GROUP(3) + LAYER},

    {"/own/jelly-may-resist-a-color", .cells = "r r g r g g", .jelly = "D3 . . . . D3",
     .move = "0,3-0,2", .cells_after = "_ _ _ _ _ _", .jelly_after = "D2 . . . . D3",
     .score = 2 * GROUP(3) + LAYER},
    {"/own/a-cover-may-have-layers-and-stop-a-beam", .cells = "r- r g r b y",
     .covers = ". . . . Q2 .", .move = "0,3-0,2", .cells_after = "_ _ _ _ b y",
     .covers_after = ". . . . Q1 .", .score = GROUP(3) + BLAST + LAYER},
    {"/own/a-cover-that-resists-hides-its-piece", .cells = "r r r g r", .covers = "V . . . .",
     .move = "0,4-0,3", .cells_after = "r _ _ _ g", .covers_after = "V . . . .", .score = GROUP(3)},
    {"/own/a-cover-may-let-things-fall-through", .cells = "r / g / _ / _",
     .covers = ". / N / N / .", .cells_after = "_ / _ / r / g", .covers_after = ". / N / N / ."},
};

static void test_a_cover_that_lets_things_fall_still_stops_a_swap(void) {
  MwLevel level = example_level("r r g r # b- y-");
  sketch_layer(&level.layout, MW_LAYER_COVER, ". . . N . . .");
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(twin_try(&twin, "0,3-0,2"), ==, MW_MOVE_IMMOVABLE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/own/a-cover-that-lets-things-fall-still-stops-a-swap",
                  test_a_cover_that_lets_things_fall_still_stops_a_swap);
  return g_test_run();
}
