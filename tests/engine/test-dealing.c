/* "Dealing" and "The opening". */
#include "engine/example.h"

static const Example examples[] = {
    {"/dealing/an-opening-match-scores-nothing", .cells = "r r r r g", .jelly = "1 2 . . .",
     .cells_after = "_ r| _ _ g", .jelly_after = ". 1 . . ."},
};

static void assert_fair_start(const MwLevel *level, MwSeed seed) {
  static const int64_t nothing[MW_N_COLORS] = {0};
  Twin twin;
  twin_start(&twin, level, seed);
  g_assert_cmpint(twin.game.status, ==, MW_PLAYING);
  g_assert_cmpmem(twin.game.collected_colors, sizeof nothing, nothing, sizeof nothing);
  g_assert_false(mw_mask_any(mw_board_find_colors(&twin.game.board, ~mw_level_colors(level))));
}

static void test_a_deal_has_a_swap_and_no_match(void) {
  static const char *const palettes[] = {"ow", "ryc", "rygbp", "roygbpcw"};
  for (size_t i = 0; i < G_N_ELEMENTS(palettes); i++) {
    for (int rows = 4; rows <= MW_MAX_SIZE; rows += 3) {
      for (MwMatchRule rule = MW_MATCH_LINES; rule <= MW_MATCH_REGIONS; rule++) {
        MwLevel level = example_level(".");
        mw_layout_init(&level.layout, rows, 20 - rows);
        use_colors(&level, palettes[i]);
        level.settings.rules.match = rule;
        assert_fair_start(&level, rows);
      }
    }
  }
}

static void test_random_specials_keep_their_kind(void) {
  MwLevel level = example_level(".- .| X .* c .");
  use_colors(&level, "b");
  Twin twin;
  twin_start(&twin, &level, 0);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "b- b| X b* c b");
}

/* The piece at 0,2 is in a match whatever it draws, so it takes the very first color. */
static void test_a_checkerboard_is_the_last_resort(void) {
  MwLevel level = example_level("r r . y y / X X X X X / . . . . . / . . . . .");
  use_colors(&level, "ry");
  Twin twin;
  twin_start(&twin, &level, 0);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "_ _ _ y y / X X X X X / r y r y r / y r y r y");
}

static void test_without_colors_random_pieces_are_empty(void) {
  MwLevel level = example_level("r . .- / . g .");
  use_colors(&level, "");
  level.settings.rules.refill = MW_REFILL_RANDOM;
  Twin twin;
  twin_start(&twin, &level, 0);
  assert_layer(&twin.layout, MW_LAYER_CONTENT, "_ _ _ / r g _");
}

static void test_what_the_opening_collects_counts(void) {
  MwLevel level = example_level("c c c @ g");
  sketch_layer(&level.layout, MW_LAYER_FLOOR, "1 1 . . 1");
  use_colors(&level, "ry");
  level.settings.rules.refill = MW_REFILL_RANDOM;
  for (MwSeed seed = 0; seed < 30; seed++) {
    Twin twin;
    twin_start(&twin, &level, seed);
    g_assert_cmpint(twin.game.collected_colors[MW_CYAN], ==, 3);
    g_assert_cmpint(twin.game.collected_things[MW_JELLY], ==, 2);
    /* Its refills are calm, so nothing more goes off. */
    g_assert_cmpint(twin.game.collected_colors[MW_RED], ==, 0);
    g_assert_cmpint(twin.game.collected_colors[MW_YELLOW], ==, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_examples(examples, G_N_ELEMENTS(examples));
  g_test_add_func("/dealing/a-deal-has-a-swap-and-no-match", test_a_deal_has_a_swap_and_no_match);
  g_test_add_func("/dealing/random-specials-keep-their-kind", test_random_specials_keep_their_kind);
  g_test_add_func("/dealing/a-checkerboard-is-the-last-resort",
                  test_a_checkerboard_is_the_last_resort);
  g_test_add_func("/dealing/without-colors-random-pieces-are-empty",
                  test_without_colors_random_pieces_are_empty);
  g_test_add_func("/dealing/what-the-opening-collects-counts",
                  test_what_the_opening_collects_counts);
  return g_test_run();
}
