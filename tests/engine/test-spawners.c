/* What enters the board: scripts and spawners. */
#include "engine/example.h"

static const Example examples[] = {
    {"/scripts/come-first-to-last-even-without-refills", .cells = "_ / _ / _",
     .fixtures = "script 0,0 r B2", .cells_after = "_ / B2 / r"},
    {"/scripts/go-on-from-move-to-move", .cells = "_ r g r", .fixtures = "script 0,0 r b y",
     .move = "0,3-0,2", .cells_after = "b _ _ g", .score = GROUP(3)},
    {"/scripts/leave-out-what-does-not-fall", .cells = "_", .fixtures = "script 0,0 F1 r",
     .cells_after = "r"},
    {"/scripts/need-a-source", .cells = "_ / _", .fixtures = "script 1,0 r",
     .cells_after = "_ / _"},
    {"/spawners/add-nothing-without-refills", .cells = "_", .fixtures = "spawner 0,0 I",
     .cells_after = "_"},
};

static MwLevel spawning_level(const char *cells, const char *fixtures) {
  MwLevel level = example_level(cells);
  level.settings.rules.refill = MW_REFILL_CALM;
  level.settings.rules.deadlock = MW_DEADLOCK_SHUFFLE;
  sketch_fixtures(&level.layout, fixtures);
  return level;
}

static int count_in_opening(const char *fixtures, MwSeed seed) {
  MwLevel level = spawning_level("_ I / _ X / _ X / _ X / _ X", fixtures);
  Twin twin;
  twin_start(&twin, &level, seed);
  return mw_layout_count(&twin.layout, MW_INGREDIENT) - 1;
}

/* Five things enter, and one ingredient is on the board already. */
static void test_each_number_bounds_what_is_added(void) {
  g_assert_cmpint(count_in_opening("spawner 0,0 I", 0), ==, 5);
  g_assert_cmpint(count_in_opening("spawner 0,0 I chance=0", 0), ==, 0);
  g_assert_cmpint(count_in_opening("spawner 0,0 I total=2", 0), ==, 2);
  g_assert_cmpint(count_in_opening("spawner 0,0 I most=4", 0), ==, 3);
  g_assert_cmpint(count_in_opening("spawner 0,0 I interval=1", 0), ==, 1);
  g_assert_cmpint(count_in_opening("spawner 0,0 I chance=0 interval=9 least=3", 0), ==, 2);
  g_assert_cmpint(count_in_opening("spawner 0,0 I least=5 total=1", 0), ==, 1);
  g_assert_cmpint(count_in_opening("spawner 0,0 I; script 0,0 r g", 0), ==, 3);
}

static void test_the_chance_is_a_percentage(void) {
  enum { N_SEEDS = 400, EXPECTED = 5 * N_SEEDS * 30 / 100, FOUR_DEVIATIONS = 82 };
  int added = 0;
  for (MwSeed seed = 0; seed < N_SEEDS; seed++)
    added += count_in_opening("spawner 0,0 I chance=30", seed);
  g_assert_cmpint(ABS(added - EXPECTED), <, FOUR_DEVIATIONS);
}

static void test_a_spawner_refills_a_cell_under_stone(void) {
  MwLevel level = spawning_level("X / _ / _", "spawner 1,0 B1 total=1");
  use_colors(&level, "r");
  Twin twin;
  twin_start(&twin, &level, 0);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "X / r / B1");
}

/* The ingredient leaves at once, so the spawner has a vacancy whenever its cell is cleared. */
static void test_the_interval_counts_swaps(void) {
  MwLevel level = spawning_level("_ @ @ @ @ @ @ @ @", "spawner 0,0 I interval=2; exit 0,0");
  for (int col = 1; col < level.layout.cols; col++)
    mw_fixtures_add_script(&level.layout.fixtures,
                           &(MwScriptedRefill){mw_cell(0, col),
                                               4,
                                               {mw_item(MW_COLOR_BOMB), mw_item(MW_COLOR_BOMB),
                                                mw_item(MW_COLOR_BOMB), mw_item(MW_COLOR_BOMB)}});
  Twin twin;
  twin_start(&twin, &level, 0);
  for (int move = 1; move <= 5; move++) {
    twin_make(&twin, "0,1-0,2");
    g_assert_cmpint(twin.game.collected_things[MW_INGREDIENT], ==, 1 + move / 2);
  }
}

static void test_a_spawner_on_an_exit_comes_to_an_end(void) {
  MwLevel level = spawning_level("_", "spawner 0,0 I; exit 0,0");
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(twin.game.collected_things[MW_INGREDIENT], ==, 8);
  g_assert_cmpint(mw_layout_content(&twin.layout, 0).thing, ==, MW_PIECE);
}

static void test_a_spawner_favors_none_of_its_cells(void) {
  enum { N_SEEDS = 1000, FOUR_DEVIATIONS = 64 };
  MwLevel level = spawning_level("_ _", "spawner 0,0 0,1 I total=1");
  int left = 0;
  for (MwSeed seed = 0; seed < N_SEEDS; seed++) {
    Twin twin;
    twin_start(&twin, &level, seed);
    left += mw_layout_content(&twin.layout, 0).thing == MW_INGREDIENT;
  }
  g_assert_cmpint(ABS(left - N_SEEDS / 2), <, FOUR_DEVIATIONS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/spawners/each-number-bounds-what-is-added",
                  test_each_number_bounds_what_is_added);
  g_test_add_func("/spawners/the-chance-is-a-percentage", test_the_chance_is_a_percentage);
  g_test_add_func("/spawners/a-spawner-refills-a-cell-under-stone",
                  test_a_spawner_refills_a_cell_under_stone);
  g_test_add_func("/spawners/the-interval-counts-swaps", test_the_interval_counts_swaps);
  g_test_add_func("/spawners/a-spawner-on-an-exit-comes-to-an-end",
                  test_a_spawner_on_an_exit_comes_to_an_end);
  g_test_add_func("/spawners/a-spawner-favors-none-of-its-cells",
                  test_a_spawner_favors_none_of_its_cells);
  return g_test_run();
}
