/* "Deadlock": shuffling, dealing anew and planting a swap. */
#include "engine/example.h"

enum { N_SEEDS = 20 };

static MwLevel shuffling_level(const char *cells) {
  MwLevel level = example_level(cells);
  level.settings.rules.deadlock = MW_DEADLOCK_SHUFFLE;
  level.limit = (MwLimit){MW_LIMIT_MOVES, 5};
  return level;
}

static int count_color(const Twin *twin, MwColor color) {
  return mw_mask_count(mw_board_find_colors(&twin->game.board, 1U << color));
}

static void test_under_end_the_game_ends(void) {
  MwLevel level = example_level("y y c y X r r g b r");
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "0,3-0,2");
  g_assert_cmpint(twin.game.ending, ==, MW_END_DEADLOCK);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "_ _ _ c X r r g b r");
}

static void test_a_shuffle_keeps_the_pieces_and_costs_nothing(void) {
  MwLevel level = shuffling_level("y y c y X r r g b r");
  for (MwSeed seed = 0; seed < N_SEEDS; seed++) {
    Twin twin;
    twin_start(&twin, &level, seed);
    twin_make(&twin, "0,3-0,2");
    g_assert_cmpint(twin.game.status, ==, MW_PLAYING);
    g_assert_true(mw_swaps_any(&twin.game.swaps));
    g_assert_cmpint(count_color(&twin, MW_RED), ==, 3);
    g_assert_cmpint(count_color(&twin, MW_GREEN), ==, 1);
    g_assert_cmpint(count_color(&twin, MW_BLUE), ==, 1);
    g_assert_cmpint(count_color(&twin, MW_CYAN), ==, 1);
    g_assert_cmpint(twin.game.moves_left, ==, 4);
    g_assert_cmpint(twin.game.tally.deadlocks, ==, 1);
    g_assert_cmpint(twin.game.tally.shuffles, ==, 1);
  }
}

static void test_specials_and_covered_pieces_stay(void) {
  MwLevel level = shuffling_level("r- r g b X r");
  sketch_layer(&level.layout, MW_LAYER_COVER, ". L . . . .");
  for (MwSeed seed = 0; seed < N_SEEDS; seed++) {
    Twin twin;
    twin_start(&twin, &level, seed);
    g_autofree char *cells = sketch_describe(&twin.layout, MW_LAYER_CONTENT);
    g_assert_true(g_str_equal(cells, "r- r g r X b") || g_str_equal(cells, "r- r b r X g"));
  }
}

static void test_pieces_that_cannot_match_are_dealt_anew(void) {
  MwLevel level = shuffling_level("c c g b");
  sketch_layer(&level.layout, MW_LAYER_COVER, "L L . .");
  use_colors(&level, "rc");
  Twin twin;
  twin_start(&twin, &level, 0);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "c c r c");
  g_assert_cmpint(twin.reference.visits[REF_DEALT_ANEW], ==, 1);
}

static void test_a_swap_that_no_deal_finds_is_planted(void) {
  MwLevel level = shuffling_level("c c g b X c c g b");
  sketch_layer(&level.layout, MW_LAYER_COVER, "L L . . . L L . .");
  use_colors(&level, "rc");
  level.settings.weights[MW_RED] = MW_MAX_WEIGHT;
  Twin twin;
  twin_start(&twin, &level, 0);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "c c r c X c c r r");
  g_assert_cmpint(twin.reference.visits[REF_PLANTED], ==, 1);
}

static void test_with_one_color_the_planted_swap_is_a_match(void) {
  MwLevel level = shuffling_level("r g b y");
  use_colors(&level, "c");
  Twin twin;
  twin_start(&twin, &level, 0);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "c c c c");
  twin_make(&twin, "0,0-0,1");
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "_ c| _ _");
}

static void assert_hopeless(const MwLevel *level, const char *cells) {
  Twin twin;
  twin_start(&twin, level, 0);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, cells);
  g_assert_cmpint(twin.game.status, ==, MW_LOST);
  g_assert_cmpint(twin.game.ending, ==, MW_END_NO_SHUFFLE);
}

static void test_a_board_with_no_room_is_put_back(void) {
  MwLevel level = shuffling_level("r g b");
  assert_hopeless(&level, "r g b");
  level = shuffling_level("r g / b y");
  assert_hopeless(&level, "r g / b y");
}

static void test_only_colors_with_weight_are_planted(void) {
  MwLevel level = shuffling_level("c c g b");
  sketch_layer(&level.layout, MW_LAYER_COVER, "L L . .");
  assert_hopeless(&level, "c c g b");
}

static void test_a_shuffle_on_request_costs_nothing(void) {
  MwLevel level = shuffling_level("r r g r b y c");
  Twin twin;
  twin_start(&twin, &level, 0);
  twin_make(&twin, "shuffle");
  g_assert_false(mw_layout_equal(&twin.layout, &level.layout));
  g_assert_true(mw_swaps_any(&twin.game.swaps));
  g_assert_cmpint(count_color(&twin, MW_RED), ==, 3);
  g_assert_cmpint(twin.game.moves_left, ==, 5);
}

/* The only swap needs both loose cyan pieces in the top row, and there are over a hundred walled-in
 * cells to lose them in. No color can be dealt. */
static void test_a_shuffle_on_request_is_refused_if_it_finds_no_swap(void) {
  MwLevel level = shuffling_level("c c g c");
  sketch_layer(&level.layout, MW_LAYER_COVER, "L . . .");
  use_colors(&level, "");
  level.layout.rows = level.layout.cols = MW_MAX_SIZE;
  MW_FOR_EACH_IN_LAYOUT(cell, &level.layout) {
    bool apart = mw_row(cell) > 1 && (mw_row(cell) + mw_col(cell)) % 2 == 0;
    if (mw_layout_content(&level.layout, cell).thing == MW_NOTHING)
      level.layout.items[MW_LAYER_CONTENT][cell] =
          apart ? mw_colored(MW_PIECE, MW_GREEN) : mw_item(MW_STONE);
  }
  Twin twin;
  twin_start(&twin, &level, 0);
  g_assert_cmpint(twin_try(&twin, "shuffle"), ==, MW_MOVE_NOT_ALLOWED);
  g_assert_true(mw_layout_equal(&twin.layout, &level.layout));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/deadlock/under-end-the-game-ends", test_under_end_the_game_ends);
  g_test_add_func("/deadlock/a-shuffle-keeps-the-pieces-and-costs-nothing",
                  test_a_shuffle_keeps_the_pieces_and_costs_nothing);
  g_test_add_func("/deadlock/specials-and-covered-pieces-stay",
                  test_specials_and_covered_pieces_stay);
  g_test_add_func("/deadlock/pieces-that-cannot-match-are-dealt-anew",
                  test_pieces_that_cannot_match_are_dealt_anew);
  g_test_add_func("/deadlock/a-swap-that-no-deal-finds-is-planted",
                  test_a_swap_that_no_deal_finds_is_planted);
  g_test_add_func("/deadlock/with-one-color-the-planted-swap-is-a-match",
                  test_with_one_color_the_planted_swap_is_a_match);
  g_test_add_func("/deadlock/a-board-with-no-room-is-put-back",
                  test_a_board_with_no_room_is_put_back);
  g_test_add_func("/deadlock/only-colors-with-weight-are-planted",
                  test_only_colors_with_weight_are_planted);
  g_test_add_func("/deadlock/a-shuffle-on-request-costs-nothing",
                  test_a_shuffle_on_request_costs_nothing);
  g_test_add_func("/deadlock/a-shuffle-on-request-is-refused-if-it-finds-no-swap",
                  test_a_shuffle_on_request_is_refused_if_it_finds_no_swap);
  return g_test_run();
}
