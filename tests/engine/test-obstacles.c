/* What a hit does to frosting, jelly and locks. */
#include "engine/example.h"

static const Example examples[] = {
    {"/frosting/loses-a-layer-to-a-group-beside-it",
     .cells = "r r g r / "
              "F2 F1 F5 F1",
     .move = "0,3-0,2",
     .cells_after = "_ _ _ g / "
                    "F1 _ F4 F1",
     .score = GROUP(3) + 3 * LAYER},
    {"/frosting/loses-one-layer-beside-two-cells",
     .cells = "r X X / "
              "r F3 X / "
              "g r r / "
              "r X X",
     .no_specials = true, .move = "3,0-2,0",
     .cells_after = "_ X X / "
                    "_ F2 X / "
                    "_ _ _ / "
                    "g X X",
     .score = GROUP(5) + LAYER},
    {"/frosting/ignores-a-blast-beside-it",
     .cells = "r- r g r b / "
              "X X X X F1",
     .move = "0,3-0,2",
     .cells_after = "_ _ _ _ _ / "
                    "X X X X F1",
     .score = GROUP(3) + 2 * BLAST},
    {"/frosting/lets-pieces-fall-once-gone",
     .cells = "b X X X X / "
              "F1 r r g r",
     .move = "1,4-1,3",
     .cells_after = "_ X X X X / "
                    "b _ _ _ g",
     .score = GROUP(3) + LAYER},

    {"/jelly/loses-a-layer-where-a-piece-clears", .cells = "r r g r", .jelly = "2 1 . 1",
     .move = "0,3-0,2", .cells_after = "_ _ _ g", .jelly_after = "1 . . 1",
     .score = GROUP(3) + 2 * LAYER},
    {"/jelly/loses-one-layer-a-wave", .cells = "r- r g r", .jelly = "2 2 2 2", .move = "0,3-0,2",
     .cells_after = "_ _ _ _", .jelly_after = "1 1 1 1", .score = GROUP(3) + BLAST + 4 * LAYER},
    {"/jelly/loses-another-to-a-charge", .cells = "r* r g r", .jelly = "2 2 2 2", .move = "0,3-0,2",
     .cells_after = "_ _ _ g", .jelly_after = ". . 1 2",
     .score = GROUP(3) + 3 * LAYER + 2 * (2 * LAYER)},
    {"/jelly/is-shielded-by-frosting", .cells = "F1 r r g r", .jelly = "1 . . . .",
     .move = "0,4-0,3", .cells_after = "_ _ _ _ g", .jelly_after = "1 . . . .",
     .score = GROUP(3) + LAYER},
    {"/jelly/is-bare-in-the-step-after", .cells = "F1 r- r g r", .jelly = "1 . . . .",
     .move = "0,4-0,3", .cells_after = "_ _ _ _ _", .score = GROUP(3) + BLAST + 2 * LAYER},
    {"/jelly/is-safe-under-stone", .cells = "X r- r g r", .jelly = "1 . . . .", .move = "0,4-0,3",
     .cells_after = "X _ _ _ _", .jelly_after = "1 . . . .", .score = GROUP(3) + BLAST},

    {"/locks/take-the-hit-for-the-cell", .cells = "r r g r", .jelly = "1 . . .", .locks = "L . . .",
     .move = "0,3-0,2", .cells_after = "r _ _ g", .jelly_after = "1 . . .",
     .score = GROUP(3) + LAYER},
    {"/locks/keep-a-special-from-firing", .cells = "r- r g r b", .locks = "L . . . .",
     .move = "0,3-0,2", .cells_after = "r- _ _ g b", .score = GROUP(3) + LAYER},
    {"/locks/are-gone-in-the-step-after", .cells = "r r- g r", .locks = "L . . .",
     .move = "0,3-0,2", .cells_after = "_ _ _ _", .score = GROUP(3) + LAYER + 2 * BLAST},
    {"/locks/ignore-a-group-beside-them", .cells = "b r r g r", .locks = "L . . . .",
     .move = "0,4-0,3", .cells_after = "b _ _ _ g", .locks_after = "L . . . .", .score = GROUP(3)},
    {"/locks/over-frosting-go-first", .cells = "F1 r r g r", .locks = "L . . . .",
     .move = "0,4-0,3", .cells_after = "F1 _ _ _ g", .score = GROUP(3) + LAYER},

    {"/holes/have-no-jelly-or-lock", .cells = "# = r- r g r", .jelly = "1 2 . . . .",
     .locks = "L L . . . .", .move = "0,5-0,4", .cells_after = "# = _ _ _ _",
     .score = GROUP(3) + BLAST},
};

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  return g_test_run();
}
