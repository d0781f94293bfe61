/* What a hit does to blockers, jelly and covers. */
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

    {"/locks/take-the-hit-for-the-cell", .cells = "r r g r", .jelly = "1 . . .",
     .covers = "L . . .", .move = "0,3-0,2", .cells_after = "r _ _ g", .jelly_after = "1 . . .",
     .score = GROUP(3) + LAYER},
    {"/locks/keep-a-special-from-firing", .cells = "r- r g r b", .covers = "L . . . .",
     .move = "0,3-0,2", .cells_after = "r- _ _ g b", .score = GROUP(3) + LAYER},
    {"/locks/are-gone-in-the-step-after", .cells = "r r- g r", .covers = "L . . .",
     .move = "0,3-0,2", .cells_after = "_ _ _ _", .score = GROUP(3) + LAYER + 2 * BLAST},
    {"/locks/ignore-a-group-beside-them", .cells = "b r r g r", .covers = "L . . . .",
     .move = "0,4-0,3", .cells_after = "b _ _ _ g", .covers_after = "L . . . .", .score = GROUP(3)},
    {"/locks/over-frosting-go-first", .cells = "F1 r r g r", .covers = "L . . . .",
     .move = "0,4-0,3", .cells_after = "F1 _ _ _ g", .score = GROUP(3) + LAYER},

    {"/marmalade/keeps-its-piece-out-of-a-run", .cells = "r r r g r", .covers = "M . . . .",
     .move = "0,4-0,3", .cells_after = "r _ _ _ g", .score = GROUP(3) + LAYER},
    {"/marmalade/takes-a-blast-for-its-piece", .cells = "r- r g r b-", .covers = ". . . . M",
     .move = "0,3-0,2", .cells_after = "_ _ _ _ b-", .score = GROUP(3) + BLAST + LAYER},
    {"/marmalade/does-not-hide-from-a-color-bomb", .cells = "@ r X r", .covers = ". . . M",
     .move = "0,0-0,1", .cells_after = "_ _ X r", .score = 2 * BLAST + LAYER},
    {"/marmalade/frees-a-match-for-the-next-wave", .cells = "b b b r r g r",
     .covers = ". . M . . . .", .move = "0,6-0,5", .cells_after = "_ _ _ _ _ _ g",
     .score = GROUP(3) + LAYER + 2 * GROUP(3)},
    {"/marmalade/holds-its-piece-up", .cells = "b / r / _", .covers = ". / M / .",
     .cells_after = "b / r / _", .covers_after = ". / M / ."},

    {"/crates/fall-and-lose-a-layer", .cells = "B3 _ B1 _ / r r g r", .wanted = "crate",
     .move = "1,3-1,2", .cells_after = "_ _ _ _ / B2 _ _ g", .collected = 1,
     .score = GROUP(3) + 2 * LAYER},
    {"/crates/swap", .cells = "r r B3 r", .move = "0,3-0,2", .cells_after = "_ _ _ B2",
     .score = GROUP(3) + LAYER},

    {"/swirls/end-a-beam-each-way", .cells = "y S S b r- r g r S y", .wanted = "swirl",
     .move = "0,7-0,6", .cells_after = "y S _ _ _ _ _ _ _ y", .collected = 2,
     .score = GROUP(3) + 2 * BLAST + 2 * LAYER},
    {"/swirls/broken-in-step-one-end-nothing", .cells = "y S r- r g r", .move = "0,5-0,4",
     .cells_after = "_ _ _ _ _ _", .score = GROUP(3) + 2 * BLAST + LAYER},
    {"/swirls/end-a-beam-from-under-a-cover", .cells = "r- r g r S y", .covers = ". . . . L .",
     .move = "0,3-0,2", .cells_after = "_ _ _ _ S y", .score = GROUP(3) + BLAST + LAYER},
    {"/swirls/end-two-beams-of-one-step", .cells = "r- r- g r S y", .move = "0,3-0,2",
     .cells_after = "_ _ _ _ _ y", .score = GROUP(3) + BLAST + LAYER},
    {"/swirls/end-only-their-own-of-three-beams", .cells = "r- g* b S y / b y p b p",
     .move = "0,0-0,1", .cells_after = "_ _ _ _ _ / _ _ _ _ y", .score = 8 * BLAST + LAYER},
    {"/swirls/do-not-end-a-square-blast", .cells = "r* g* S y b", .wrapped = MW_WRAPPED_ONCE,
     .move = "0,0-0,1", .cells_after = "_ _ _ _ b", .score = 3 * BLAST + LAYER},

    {"/cake/loses-a-layer-for-each-cell-hit", .cells = "r r g r / K8 K8 X X / K8 K8 X X",
     .move = "0,3-0,2", .cells_after = "_ _ _ g / K6 K6 X X / K6 K6 X X",
     .score = GROUP(3) + 2 * LAYER},
    {"/cake/goes-whole-and-shields-its-jelly", .cells = "r r g r / K1 K1 X X / K1 K1 X X",
     .jelly = ". . . . / 1 1 . . / . . . .", .wanted = "cake", .move = "0,3-0,2",
     .cells_after = "_ _ _ g / _ _ X X / _ _ X X", .jelly_after = ". . . . / 1 1 . . / . . . .",
     .collected = 1, .score = GROUP(3) + LAYER},
    {"/cake/side-by-side-are-two", .cells = "r r g r / K3 K3 K3 K3 / K3 K3 K3 K3",
     .move = "0,3-0,2", .cells_after = "_ _ _ g / K1 K1 K2 K2 / K1 K1 K2 K2",
     .score = GROUP(3) + 3 * LAYER},
    {"/cake/half-of-one-plays-cell-by-cell", .cells = "r r g r / K2 X X X / K2 X X X",
     .move = "0,3-0,2", .cells_after = "_ _ _ g / K1 X X X / K2 X X X", .score = GROUP(3) + LAYER},
    {"/cake/and-chocolate-are-not-frosting", .cells = "r r g r / K1 K1 C X / K1 K1 X X",
     .wanted = "frosting", .move = "0,3-0,2", .cells_after = "_ _ _ g / _ _ _ X / _ _ X X",
     .score = GROUP(3) + 2 * LAYER},

    {"/holes/have-no-jelly-or-lock", .cells = "# = r- r g r", .jelly = "1 2 . . . .",
     .covers = "L L . . . .", .move = "0,5-0,4", .cells_after = "# = _ _ _ _",
     .score = GROUP(3) + BLAST},
};

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  return g_test_run();
}
