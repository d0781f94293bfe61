/* "Matches", and what groups score. */
#include "engine/example.h"
#include "engine/paint.h"

static const Example examples[] = {
    {"/matches/three-in-a-row", .cells = "r r g r", .move = "0,3-0,2", .cells_after = "_ _ _ g",
     .score = GROUP(3)},
    {"/matches/three-in-a-column", .cells = "r / r / g / r", .move = "3,0-2,0",
     .cells_after = "_ / _ / _ / g", .score = GROUP(3)},
    {"/matches/by-the-displaced-piece", .cells = "r r g r", .move = "0,2-0,3",
     .cells_after = "_ _ _ g", .score = GROUP(3)},
    {"/matches/by-both-pieces", .cells = "r r g r g g", .move = "0,2-0,3",
     .cells_after = "_ _ _ _ _ _", .score = 2 * GROUP(3)},
    {"/matches/a-row-and-a-column-share-a-cell-once",
     .cells = "r X X / "
              "r X X / "
              "g r r / "
              "r X X",
     .no_specials = true, .move = "3,0-2,0",
     .cells_after = "_ X X / "
                    "_ X X / "
                    "_ _ _ / "
                    "g X X",
     .score = GROUP(5)},
    {"/matches/a-long-cross",
     .cells = "X X r X X / "
              "X X r X X / "
              "r r g r r / "
              "X X r X X",
     .no_specials = true, .move = "3,2-2,2",
     .cells_after = "X X _ X X / "
                    "X X _ X X / "
                    "_ _ _ _ _ / "
                    "X X g X X",
     .score = GROUP(7)},
    {"/matches/lines-leave-a-piece-beside-the-run",
     .cells = "r r g r / "
              "r X X X",
     .move = "0,3-0,2",
     .cells_after = "_ _ _ g / "
                    "r X X X",
     .score = GROUP(3)},
    {"/matches/runs-side-by-side-are-two-groups",
     .cells = "X X r X / "
              "X X r X / "
              "X X g X / "
              "r r g X / "
              "r r b g",
     .move = "4,3-4,2",
     .cells_after = "X X _ X / "
                    "X X _ X / "
                    "X X _ X / "
                    "_ _ _ X / "
                    "_ _ _ b",
     .score = GROUP(3) + 2 * (GROUP(3) + GROUP(3))},
    {"/matches/a-color-bomb-breaks-a-run", .cells = "r r @ r g r r", .move = "0,3-0,4",
     .cells_after = "r r @ g _ _ _", .score = GROUP(3)},
    {"/matches/a-hole-breaks-a-run", .cells = "r r # r r g r", .move = "0,6-0,5",
     .cells_after = "r r # _ _ _ g", .score = GROUP(3)},
    {"/matches/regions-turn-corners",
     .cells = "r g r / "
              "r X X",
     .match = MW_MATCH_REGIONS, .move = "0,2-0,1",
     .cells_after = "_ _ g / "
                    "_ X X",
     .score = GROUP(3)},
    {"/matches/regions-do-not-join-diagonally",
     .cells = "r r g r / "
              "X X X X / "
              "X r X X / "
              "r X r X",
     .match = MW_MATCH_REGIONS, .move = "0,3-0,2",
     .cells_after = "_ _ _ g / "
                    "X X X X / "
                    "X r X X / "
                    "r X r X",
     .score = GROUP(3)},
    {"/matches/nothing-matches-while-it-falls",
     .cells = "X r X / "
              "r g r / "
              "X g X / "
              "X b g",
     .move = "3,2-3,1",
     .cells_after = "X _ X / "
                    "r _ r / "
                    "X _ X / "
                    "X r b",
     .score = GROUP(3)},
};

/* Each is tried both ways round, so that rows cannot be mistaken for columns. */
static const int sizes[][2] = {
    {5, 7}, {7, 5}, {5, MW_MAX_SIZE}, {MW_MAX_SIZE, 5}, {MW_MAX_SIZE, MW_MAX_SIZE}};

static MwLevel level_of_stone(int rows, int cols, MwMatchRule rule) {
  MwLevel level = example_level("X");
  level.settings.rules.match = rule;
  mw_layout_init(&level.layout, rows, cols);
  MW_FOR_EACH_IN_LAYOUT(cell, &level.layout)
    mw_layout_paint(&level.layout, cell, MW_LAYER_CONTENT, mw_item(MW_STONE));
  return level;
}

/* Red, red, green, red: a swap of the last two completes a run, if the cells are in a line. */
static void paint_near_run(MwLevel *level, const MwCell cells[4]) {
  for (int i = 0; i < 4; i++)
    mw_layout_paint(&level->layout, cells[i], MW_LAYER_CONTENT,
                    mw_colored(MW_PIECE, i == 2 ? MW_GREEN : MW_RED));
}

static void assert_run_clears(MwLevel level, MwCell start, int row_step, int col_step) {
  MwCell cells[4];
  for (int i = 0; i < 4; i++)
    cells[i] = mw_cell_offset(start, i * row_step, i * col_step);
  if (!mw_layout_contains(&level.layout, cells[3]))
    return;
  paint_near_run(&level, cells);
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(twin_play(&twin, mw_swap_move(cells[3], cells[2])), ==, MW_MOVE_MADE);
  g_assert_cmpint(twin.game.collected_colors[MW_RED], ==, 3);
  g_assert_cmpint(twin.game.score, ==, GROUP(3));
}

static void assert_runs_clear_everywhere(const MwLevel *level) {
  MW_FOR_EACH_IN_LAYOUT(start, &level->layout) {
    assert_run_clears(*level, start, 0, 1);
    assert_run_clears(*level, start, 0, -1);
    assert_run_clears(*level, start, 1, 0);
    assert_run_clears(*level, start, -1, 0);
  }
}

/* Four cells that would follow each other in memory, `before` of them ahead of a line's end. */
static void assert_no_wrap(MwLevel level, bool by_rows, int line, int before) {
  int length = by_rows ? level.layout.cols : level.layout.rows;
  MwCell cells[4];
  for (int i = 0; i < 4; i++) {
    int index = (line + 1) * length - before + i;
    cells[i] =
        by_rows ? mw_cell(index / length, index % length) : mw_cell(index % length, index / length);
  }
  paint_near_run(&level, cells);
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_false(mw_swaps_any(&twin.game.swaps));

  if (before == 3)
    return;
  mw_layout_paint(&level.layout, cells[2], MW_LAYER_CONTENT, mw_colored(MW_PIECE, MW_RED));
  mw_layout_paint(&level.layout, cells[3], MW_LAYER_CONTENT, mw_item(MW_STONE));
  twin_start(&twin, &level, 0);
  g_assert_cmpint(twin.game.collected_colors[MW_RED], ==, 0);
}

static void assert_no_line_wraps(const MwLevel *level) {
  for (int before = 1; before <= 3; before++) {
    for (int row = 0; row + 1 < level->layout.rows; row++)
      assert_no_wrap(*level, true, row, before);
    for (int col = 0; col + 1 < level->layout.cols; col++)
      assert_no_wrap(*level, false, col, before);
  }
}

static void on_each_board(void (*check)(const MwLevel *level)) {
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    for (MwMatchRule rule = MW_MATCH_LINES; rule <= MW_MATCH_REGIONS; rule++) {
      MwLevel level = level_of_stone(sizes[i][0], sizes[i][1], rule);
      check(&level);
    }
  }
}

static void test_a_run_clears_at_every_edge(void) {
  on_each_board(assert_runs_clear_everywhere);
}

static void test_a_run_never_wraps(void) {
  on_each_board(assert_no_line_wraps);
}

/* One color matches forever. Waves 1 to 100 multiply a group's points by 5050 in all. */
static MwLevel endless_level(int rows, int cols) {
  MwLevel level = example_level(".");
  mw_layout_init(&level.layout, rows, cols);
  use_colors(&level, "r");
  level.settings.rules.refill = MW_REFILL_RANDOM;
  level.settings.rules.specials = false;
  return level;
}

static void test_a_cascade_stops_after_100_waves(void) {
  MwLevel level = endless_level(1, 4);
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(twin.game.collected_colors[MW_RED], ==, 400);
  twin_make(&twin, "0,0-0,1");
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "r r r r");
  g_assert_cmpint(twin.game.collected_colors[MW_RED], ==, 800);
  g_assert_cmpint(twin.game.score, ==, 5050 * GROUP(4));
}

static void test_without_the_multiplier_all_waves_score_alike(void) {
  MwLevel level = endless_level(1, 4);
  level.settings.rules.multiplier = false;
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(twin.game.score, ==, 0);
  twin_make(&twin, "0,0-0,1");
  g_assert_cmpint(twin.game.score, ==, 100 * GROUP(4));
}

static void test_the_score_stops_at_its_ceiling(void) {
  MwLevel level = endless_level(MW_MAX_SIZE, MW_MAX_SIZE);
  level.settings.scoring = (MwScoring){.base = INT32_MAX, .extra = INT32_MAX};
  Twin twin;
  twin_start(&twin, &level, 0);
  for (int move = 0; move < 3; move++)
    twin_make(&twin, "0,0-0,1");
  g_assert_cmpint(twin.game.score, ==, INT64_C(3) * 5050 * 254 * INT32_MAX);
  twin_make(&twin, "0,0-0,1");
  g_assert_cmpint(twin.game.score, ==, INT64_C(9007199254740991));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/matches/a-run-clears-at-every-edge", test_a_run_clears_at_every_edge);
  g_test_add_func("/matches/a-run-never-wraps", test_a_run_never_wraps);
  g_test_add_func("/matches/a-cascade-stops-after-100-waves", test_a_cascade_stops_after_100_waves);
  g_test_add_func("/matches/the-score-stops-at-its-ceiling", test_the_score_stops_at_its_ceiling);
  g_test_add_func("/matches/without-the-multiplier",
                  test_without_the_multiplier_all_waves_score_alike);
  return g_test_run();
}
