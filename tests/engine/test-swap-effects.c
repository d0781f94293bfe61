/* "Swap effects": each pair. */
#include "engine/example.h"

#include <stdlib.h>

#define EMPTY_ROWS "_ _ _ _ _ _ _ / _ _ _ _ _ _ _ / _ _ _ _ _ _ _ / "

static const Example examples[] = {
    {"/pairs/bomb-and-plain", .cells = "@ r g r F1 b F1", .move = "0,0-0,1",
     .cells_after = "_ _ g _ _ b F1", .score = 3 * BLAST + LAYER},
    {"/pairs/bomb-and-plain-sets-off-that-color",
     .cells = "@ r X r| / "
              "X X X b",
     .move = "0,1-0,0",
     .cells_after = "_ _ X _ / "
                    "X X X _",
     .score = 4 * BLAST},
    /* The locked piece only loses its lock, and the frosting beside the red pieces is not hit. */
    {"/pairs/bomb-and-stripe",
     .cells = "@ r| X r F2 r / "
              "g b X y X p",
     .covers = ". . . . . L / "
               ". . . . . .",
     .move = "0,1-0,0",
     .cells_after = "_ _ X _ F2 r / "
                    "_ b X _ X p",
     .score = 5 * BLAST + LAYER},
    {"/pairs/bomb-and-stripe-turns-other-specials-too",
     .cells = "@ r| X r- g / "
              "X X X b X",
     .move = "0,1-0,0",
     .cells_after = "_ _ X _ g / "
                    "X X X _ X",
     .score = 4 * BLAST},
    {"/pairs/bomb-and-wrapped", .cells = "@ r* g b y r y b", .wrapped = MW_WRAPPED_ONCE,
     .move = "0,1-0,0", .cells_after = "_ _ g b _ _ _ b", .score = 5 * BLAST},
    {"/pairs/bomb-and-bomb",
     .cells = "@ @ r F2 / "
              "X g b y",
     .move = "0,0-0,1",
     .cells_after = "_ _ _ F1 / "
                    "X _ _ _",
     .score = 6 * BLAST + LAYER},
    {"/pairs/stripe-and-stripe", .cells = EMPTY_ROWS "_ _ r| g| _ _ _", .move = "3,2-3,3",
     .cells_after = EMPTY_ROWS "_ _ _ _ _ _ _", .score = 2 * BLAST,
     .reached = ". . . x . . . / "
                ". . . x . . . / "
                ". . . x . . . / "
                "x x x x x x x"},
    {"/pairs/stripe-and-stripe-the-other-way", .cells = EMPTY_ROWS "_ _ r- g- _ _ _",
     .move = "3,3-3,2", .cells_after = EMPTY_ROWS "_ _ _ _ _ _ _", .score = 2 * BLAST,
     .reached = ". . x . . . . / "
                ". . x . . . . / "
                ". . x . . . . / "
                "x x x x x x x"},
    {"/pairs/stripe-and-wrapped", .cells = EMPTY_ROWS "_ _ r- g* _ _ _", .move = "3,2-3,3",
     .cells_after = EMPTY_ROWS "_ _ _ _ _ _ _", .score = 2 * BLAST,
     .reached = ". . x x x . . / "
                ". . x x x . . / "
                "x x x x x x x / "
                "x x x x x x x"},
    {"/pairs/wrapped-and-wrapped", .cells = EMPTY_ROWS "_ _ r* g* _ _ _",
     .wrapped = MW_WRAPPED_CROSS, .move = "3,2-3,3", .cells_after = EMPTY_ROWS "_ _ _ _ _ _ _",
     .score = 2 * BLAST,
     .reached = ". . . . . . . / "
                ". x x x x x . / "
                ". x x x x x . / "
                ". x x x x x ."},
    /* The big charge falls from row 1 to row 3, and from there reaches row 5. */
    {"/pairs/wrapped-and-wrapped-twice", .cells = "_ / r* / g* / b / y / b / p", .move = "2,0-1,0",
     .cells_after = "_ / _ / _ / _ / _ / _ / p", .score = 3 * BLAST + 2 * (2 * BLAST)},
    {"/pairs/a-group-scores-as-usual", .cells = "r r g- r-", .move = "0,3-0,2",
     .cells_after = "_ _ _ _", .score = GROUP(3) + BLAST},
};

/* Two wrapped pieces on a ledge of stone, with jelly all around to show the blast. */
static MwLevel pair_in_jelly(int rows, int cols, MwCell from, MwCell to) {
  MwLevel level = example_level("_");
  level.settings.rules.wrapped = MW_WRAPPED_ONCE;
  mw_layout_init(&level.layout, rows, cols);
  MW_FOR_EACH_IN_LAYOUT(cell, &level.layout) {
    MwCell above = mw_cell_offset(cell, -1, 0);
    MwItem content = mw_item(above == from || above == to ? MW_STONE : MW_NOTHING);
    if (cell == from || cell == to)
      content = mw_colored(MW_WRAPPED, MW_RED);
    level.layout.items[MW_LAYER_CONTENT][cell] = content;
    level.layout.items[MW_LAYER_FLOOR][cell] = mw_item(MW_JELLY);
  }
  return level;
}

static void assert_square_is_cut_at_the_edges(int rows, int cols, MwCell center) {
  MwCell from = mw_cell_offset(center, 0, mw_col(center) > 0 ? -1 : 1);
  MwLevel level = pair_in_jelly(rows, cols, from, center);
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(twin_play(&twin, mw_swap_move(from, center)), ==, MW_MOVE_MADE);
  MW_FOR_EACH_IN_LAYOUT(cell, &twin.layout) {
    bool near = abs(mw_row(cell) - mw_row(center)) <= 2 && abs(mw_col(cell) - mw_col(center)) <= 2;
    bool hit = near && mw_layout_content(&twin.layout, cell).thing != MW_STONE;
    g_assert_cmpint(twin.layout.items[MW_LAYER_FLOOR][cell].layers, ==, hit ? 0 : 1);
  }
}

static void test_a_blast_never_wraps(void) {
  static const int sizes[][2] = {{3, 7}, {7, 3}, {MW_MAX_SIZE, MW_MAX_SIZE}};
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
    for (int row = 0; row < sizes[i][0]; row++)
      for (int col = 0; col < sizes[i][1]; col++)
        assert_square_is_cut_at_the_edges(sizes[i][0], sizes[i][1], mw_cell(row, col));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/pairs/a-blast-never-wraps", test_a_blast_never_wraps);
  return g_test_run();
}
