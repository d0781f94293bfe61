/* "Settling": falls, refills and slides. */
#include "engine/example.h"
#include "engine/paint.h"

static const Example examples[] = {
    {"/falls/keep-their-order", .cells = "r / _ / g / _", .cells_after = "_ / _ / r / g"},
    {"/falls/pass-through-holes", .cells = "r / g / # / _ / # / # / _",
     .cells_after = "_ / _ / # / r / # / # / g"},
    {"/falls/end-above-a-last-hole",
     .cells = "r g / "
              "# _ / "
              "# #",
     .cells_after = "r _ / "
                    "# g / "
                    "# #"},
    {"/falls/end-on-gaps-stone-and-frosting",
     .cells = "r g b / "
              "= X F1 / "
              "_ _ _",
     .cells_after = "r g b / "
                    "= X F1 / "
                    "_ _ _"},
    {"/falls/never-enter-or-leave-a-lock",
     .cells = "r g / "
              "b _ / "
              "_ _",
     .covers = ". . / "
               "L L / "
               ". .",
     .cells_after = "r g / "
                    "b _ / "
                    "_ _",
     .covers_after = ". . / "
                     "L L / "
                     ". ."},

    {"/slides/go-left",
     .cells = "X r / "
              "_ X",
     .diagonal = true,
     .cells_after = "X _ / "
                    "r X"},
    {"/slides/go-right",
     .cells = "r X / "
              "X _",
     .diagonal = true,
     .cells_after = "_ X / "
                    "X r"},
    {"/slides/need-the-rule",
     .cells = "X r / "
              "_ X",
     .cells_after = "X r / "
                    "_ X"},
    {"/slides/never-end-in-an-open-cell",
     .cells = "_ r / "
              "_ X",
     .diagonal = true,
     .cells_after = "_ r / "
                    "_ X"},
    {"/slides/come-after-falls",
     .cells = "X r / "
              "_ _",
     .diagonal = true,
     .cells_after = "X _ / "
                    "_ r"},
    {"/slides/are-followed-by-falls",
     .cells = "X r / "
              "_ X / "
              "_ X",
     .diagonal = true,
     .cells_after = "X _ / "
                    "_ X / "
                    "r X"},
    {"/slides/take-the-lowest-first",
     .cells = "X r X / "
              "_ g X / "
              "_ X X",
     .diagonal = true,
     .cells_after = "X _ X / "
                    "_ r X / "
                    "g X X"},
};

static int count_empty_cells(const Twin *twin) {
  return mw_mask_count(mw_layout_find_traits(&twin->layout, MW_VACANT));
}

static MwLevel refilled_level(const char *cells, MwRefillRule refill) {
  MwLevel level = example_level(cells);
  level.settings.rules.refill = refill;
  return level;
}

/* Every pattern of holes in a column of six, emptied by the pair of stripes below it. Only
 * the cell under the stone stays empty. */
static void test_refills_fill_a_column_whatever_its_holes(void) {
  for (MwRefillRule refill = MW_REFILL_RANDOM; refill <= MW_REFILL_CALM; refill++) {
    for (int holes = 0; holes < 1 << 6; holes++) {
      MwLevel level = refilled_level(". X / . X / . X / . X / . X / . X / c| w|", refill);
      for (int row = 0; row < 6; row++)
        if (holes >> row & 1)
          mw_layout_paint(&level.layout, mw_cell(row, 0), MW_LAYER_CONTENT, mw_item(MW_HOLE));
      Twin twin;
      twin_start(&twin, &level, holes);
      twin_make(&twin, "6,1-6,0");
      g_assert_true(
          mw_mask_equal(mw_layout_find_traits(&twin.layout, MW_VACANT), mw_mask_of(mw_cell(6, 1))));
    }
  }
}

static void test_slides_fill_what_refills_cannot_reach(void) {
  MwLevel level = refilled_level("_ = X F1 _ / _ _ _ _ _ / _ _ _ _ _", MW_REFILL_RANDOM);
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(count_empty_cells(&twin), ==, 6);

  level.settings.rules.diagonal = true;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(count_empty_cells(&twin), ==, 1);
  g_assert_cmpint(mw_layout_content(&twin.layout, mw_cell(1, 2)).thing, ==, MW_NOTHING);
}

static void test_calm_refills_start_no_cascade(void) {
  int64_t waves[MW_REFILL_NONE] = {0};
  for (MwRefillRule refill = MW_REFILL_RANDOM; refill <= MW_REFILL_CALM; refill++) {
    MwLevel level = refilled_level("b b g b", refill);
    use_colors(&level, "ry");
    for (MwSeed seed = 0; seed < 100; seed++) {
      Twin twin;
      twin_start(&twin, &level, seed);
      twin_make(&twin, "0,3-0,2");
      waves[refill] += twin.game.tally.waves;
    }
  }
  g_assert_cmpint(waves[MW_REFILL_CALM], ==, 100);
  g_assert_cmpint(waves[MW_REFILL_RANDOM], >, 100);
}

static void assert_even_chance(const char *cells, MwCell cell, MwColor color) {
  enum { N_SEEDS = 4000, FOUR_DEVIATIONS = 126 };
  MwLevel level = example_level(cells);
  level.settings.rules.diagonal = true;
  MwStage stage;
  mw_stage_compile(&stage, &level);
  int count = 0;
  for (MwSeed seed = 0; seed < N_SEEDS; seed++) {
    MwGame game;
    mw_game_start(&game, &stage, seed);
    count += mw_board_color(&game.board, cell) == color;
  }
  g_assert_cmpint(ABS(count - N_SEEDS / 2), <, FOUR_DEVIATIONS);
}

static void test_slides_favor_neither_side(void) {
  assert_even_chance("r X g / X _ X", mw_cell(1, 1), MW_RED);
  assert_even_chance("X r X / _ X _", mw_cell(1, 0), MW_RED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/settling/refills-fill-a-column-whatever-its-holes",
                  test_refills_fill_a_column_whatever_its_holes);
  g_test_add_func("/settling/slides-fill-what-refills-cannot-reach",
                  test_slides_fill_what_refills_cannot_reach);
  g_test_add_func("/settling/calm-refills-start-no-cascade", test_calm_refills_start_no_cascade);
  g_test_add_func("/settling/slides-favor-neither-side", test_slides_favor_neither_side);
  return g_test_run();
}
