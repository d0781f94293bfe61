/* "Waves": what each special fires at, and how blasts chain. */
#include "engine/example.h"

#define WRAPPED_ON_A_TOWER                                                                         \
  "_ _ _ _ / "                                                                                     \
  "_ _ _ _ / "                                                                                     \
  "_ r* _ _ / "                                                                                    \
  "_ r _ _ / "                                                                                     \
  "_ g _ _ / "                                                                                     \
  "_ r _ _"

static const Example examples[] = {
    {"/blasts/a-row-stripe-passes-everything",
     .cells = "_ _ _ _ _ _ _ / "
              "r- r g r # X b",
     .move = "1,3-1,2",
     .cells_after = "_ _ _ _ _ _ _ / "
                    "_ _ _ _ # X _",
     .score = GROUP(3) + 2 * BLAST,
     .reached = ". . . . . . . / "
                "x x x x . . x"},
    {"/blasts/a-column-stripe-passes-everything",
     .cells = "b _ _ _ / "
              "= _ _ _ / "
              "r| r g r / "
              "X X X X / "
              "y _ _ _",
     .move = "2,3-2,2",
     .cells_after = "_ _ _ _ / "
                    "= _ _ _ / "
                    "_ _ _ g / "
                    "X X X X / "
                    "_ _ _ _",
     .score = GROUP(3) + 2 * BLAST,
     .reached = "x . . . / "
                ". . . . / "
                "x x x . / "
                ". . . . / "
                "x . . ."},
    {"/blasts/wrapped-once", .cells = WRAPPED_ON_A_TOWER, .wrapped = MW_WRAPPED_ONCE,
     .move = "5,1-4,1",
     .cells_after = "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ g _ _",
     .score = GROUP(3),
     .reached = ". . . . / "
                "x x x . / "
                "x x x . / "
                "x x x . / "
                ". x . . / "
                ". . . ."},
    {"/blasts/wrapped-cross", .cells = WRAPPED_ON_A_TOWER, .wrapped = MW_WRAPPED_CROSS,
     .move = "5,1-4,1",
     .cells_after = "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ g _ _",
     .score = GROUP(3),
     .reached = ". . . . / "
                ". x . . / "
                "x x x . / "
                ". x . . / "
                ". x . . / "
                ". . . ."},
    /* The charge falls to 4,1, and clears the green piece in wave 2. */
    {"/blasts/wrapped-twice", .cells = WRAPPED_ON_A_TOWER, .wrapped = MW_WRAPPED_TWICE,
     .move = "5,1-4,1",
     .cells_after = "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ _ _ _ / "
                    "_ _ _ _",
     .score = GROUP(3) + 2 * BLAST,
     .reached = ". . . . / "
                "x x x . / "
                "x x x . / "
                "x x x . / "
                "x x x . / "
                "x x x ."},

    {"/blasts/a-color-bomb-takes-the-commonest",
     .cells = "r- r g r @ / "
              "X X X X X / "
              "b b y F1 b",
     .move = "0,3-0,2",
     .cells_after = "_ _ _ _ _ / "
                    "X X X X X / "
                    "_ _ y _ _",
     .score = GROUP(3) + 5 * BLAST + LAYER},
    {"/blasts/a-color-bomb-breaks-a-tie-by-color-order",
     .cells = "r- r g r @ / "
              "X X X X X / "
              "b y y b X",
     .move = "0,3-0,2",
     .cells_after = "_ _ _ _ _ / "
                    "X X X X X / "
                    "b _ _ b X",
     .score = GROUP(3) + 4 * BLAST},
    {"/blasts/a-color-bomb-counts-covered-pieces",
     .cells = "r- r g r @ / "
              "X X X X X / "
              "b y X b X",
     .covers = ". . . . . / "
               ". . . . . / "
               "L . . . .",
     .move = "0,3-0,2",
     .cells_after = "_ _ _ _ _ / "
                    "X X X X X / "
                    "b y X _ X",
     .score = GROUP(3) + 3 * BLAST + LAYER},
    {"/blasts/color-bombs-with-nothing-to-aim-at", .cells = "r- r g r @ @", .move = "0,3-0,2",
     .cells_after = "_ _ _ _ _ _", .score = GROUP(3) + 3 * BLAST},

    {"/blasts/a-cell-takes-one-hit-a-step", .cells = "r- r- g r F3", .move = "0,3-0,2",
     .cells_after = "_ _ _ _ F2", .score = GROUP(3) + BLAST + LAYER},
    {"/blasts/a-chain-fires-each-special-once", .cells = "r- r g r b- F5", .move = "0,3-0,2",
     .cells_after = "_ _ _ _ _ F3", .score = GROUP(3) + 2 * BLAST + 2 * LAYER},
    {"/blasts/a-cascade-follows",
     .cells = "X X X X y / "
              "r- r g r b / "
              "X X X X y / "
              "X X X X y",
     .move = "1,3-1,2",
     .cells_after = "X X X X _ / "
                    "_ _ _ _ _ / "
                    "X X X X _ / "
                    "X X X X _",
     .score = GROUP(3) + 2 * BLAST + 2 * GROUP(3)},
};

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  return g_test_run();
}
