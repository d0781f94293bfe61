/* "Making specials": which one a group makes, and where. */
#include "engine/example.h"

static const Example examples[] = {
    {"/making/four-in-a-row-at-the-cell-moved-into",
     .cells = "r r g r / "
              "X X r X",
     .move = "1,2-0,2",
     .cells_after = "_ _ r| _ / "
                    "X X g X",
     .score = GROUP(4)},
    {"/making/four-in-a-row-at-the-cell-moved-from",
     .cells = "r r g r / "
              "X X r X",
     .move = "0,2-1,2",
     .cells_after = "_ _ r| _ / "
                    "X X g X",
     .score = GROUP(4)},
    {"/making/four-in-a-column",
     .cells = "r X / "
              "r X / "
              "g r / "
              "r X",
     .move = "2,1-2,0",
     .cells_after = "_ X / "
                    "_ X / "
                    "_ g / "
                    "r- X",
     .score = GROUP(4)},
    {"/making/five-in-a-row",
     .cells = "r r g r r / "
              "X X r X X",
     .move = "1,2-0,2",
     .cells_after = "_ _ @ _ _ / "
                    "X X g X X",
     .score = GROUP(5)},
    {"/making/an-l",
     .cells = "r X X / "
              "r X X / "
              "g r r / "
              "r X X",
     .move = "3,0-2,0",
     .cells_after = "_ X X / "
                    "_ X X / "
                    "r* _ _ / "
                    "g X X",
     .score = GROUP(5)},
    {"/making/a-t",
     .cells = "X r X / "
              "r g r / "
              "X r X / "
              "X r X",
     .move = "0,1-1,1",
     .cells_after = "X _ X / "
                    "_ _ _ / "
                    "X g X / "
                    "X r* X",
     .score = GROUP(5)},
    {"/making/five-beats-a-crossing",
     .cells = "X X r X X / "
              "X X r X X / "
              "r r g r r / "
              "X X r X X",
     .move = "3,2-2,2",
     .cells_after = "X X _ X X / "
                    "X X _ X X / "
                    "_ _ @ _ _ / "
                    "X X g X X",
     .score = GROUP(7)},
    {"/making/a-crossing-beats-four",
     .cells = "X X r X / "
              "X X r X / "
              "r r g r / "
              "X X r X",
     .move = "3,2-2,2",
     .cells_after = "X X _ X / "
                    "X X _ X / "
                    "_ _ r* _ / "
                    "X X g X",
     .score = GROUP(6)},
    {"/making/one-for-each-swapped-piece",
     .cells = "r r g r / "
              "g g r g",
     .move = "1,2-0,2",
     .cells_after = "_ _ r| _ / "
                    "_ _ g| _",
     .score = 2 * GROUP(4)},
    {"/making/none-with-specials-off",
     .cells = "r r g r / "
              "X X r X",
     .no_specials = true, .move = "1,2-0,2",
     .cells_after = "_ _ _ _ / "
                    "X X g X",
     .score = GROUP(4)},

    {"/making/cascade/at-the-left-middle",
     .cells = "X X r X / "
              "X X b g / "
              "X X g X / "
              "r r g r",
     .move = "1,3-1,2",
     .cells_after = "X X _ X / "
                    "X X _ b / "
                    "X X _ X / "
                    "_ r| _ _",
     .score = GROUP(3) + 2 * GROUP(4)},
    {"/making/cascade/at-the-shared-cell",
     .cells = "X X r X / "
              "X X r X / "
              "X X b g / "
              "r r g X / "
              "X X g X / "
              "X X r X",
     .move = "2,3-2,2",
     .cells_after = "X X _ X / "
                    "X X _ X / "
                    "X X _ b / "
                    "_ _ _ X / "
                    "X X _ X / "
                    "X X r* X",
     .score = GROUP(3) + 2 * GROUP(5)},
    {"/making/cascade/beside-a-covered-home",
     .cells = "X X r X / "
              "X X b g / "
              "X X g X / "
              "r r g r",
     .covers = ". . . . / "
               ". . . . / "
               ". . . . / "
               ". L . .",
     .move = "1,3-1,2",
     .cells_after = "X X _ X / "
                    "X X _ b / "
                    "X X _ X / "
                    "r| r _ _",
     .score = GROUP(3) + 2 * (GROUP(4) + LAYER)},
    /* Wave 1 only takes the locks. Wave 2 finds the run again, and makes the stripe. */
    {"/making/opening/none-while-all-is-covered", .cells = "r r r r", .covers = "L L L L",
     .cells_after = "_ r| _ _"},

    {"/making/regions/a-wide-four",
     .cells = "X r X / "
              "r g r / "
              "X r X",
     .match = MW_MATCH_REGIONS, .move = "0,1-1,1",
     .cells_after = "X _ X / "
                    "_ g _ / "
                    "X r| X",
     .score = GROUP(4)},
    {"/making/regions/a-tall-four",
     .cells = "X r X / "
              "r g r / "
              "X r X",
     .match = MW_MATCH_REGIONS, .move = "1,0-1,1",
     .cells_after = "X _ X / "
                    "g _ _ / "
                    "X r- X",
     .score = GROUP(4)},
    {"/making/regions/any-five",
     .cells = "r r X X / "
              "X g r r / "
              "X r X X",
     .match = MW_MATCH_REGIONS, .move = "2,1-1,1",
     .cells_after = "_ _ X X / "
                    "X r* _ _ / "
                    "X g X X",
     .score = GROUP(5)},
    {"/making/regions/a-square-at-its-first-cell",
     .cells = "X r X / "
              "X r X / "
              "X b g / "
              "r g X / "
              "r g X",
     .match = MW_MATCH_REGIONS, .move = "2,2-2,1",
     .cells_after = "X _ X / "
                    "X _ X / "
                    "X _ b / "
                    "_ _ X / "
                    "r~ _ X",
     .score = GROUP(3) + 2 * GROUP(4)},

    {"/making/safe-for-the-rest-of-the-wave",
     .cells = "r- r g r / "
              "X X r X",
     .move = "1,2-0,2",
     .cells_after = "_ _ r| _ / "
                    "X X g X",
     .score = GROUP(4)},
    /* The charge moves to 0,0, from where it takes the frosting's second layer in wave 2. */
    {"/making/a-charge-gives-way",
     .cells = "r r g r / "
              "F3 X r* X",
     .move = "1,2-0,2",
     .cells_after = "_ _ _ _ / "
                    "F1 X r| X",
     .score = GROUP(4) + LAYER + BLAST + 2 * LAYER},
    /* The locks keep the group's other cells full, so no wave 2 comes to clear the new stripe. */
    {"/making/a-charge-with-nowhere-to-go-is-lost",
     .cells = "r r g r / "
              "X X r* X",
     .covers = "L L . L / "
               ". . . .",
     .move = "1,2-0,2",
     .cells_after = "r _ _ _ / "
                    "X X r| X",
     .score = GROUP(4) + 3 * LAYER + 3 * BLAST},
};

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  return g_test_run();
}
