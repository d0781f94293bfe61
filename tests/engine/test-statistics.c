/* Long random play on a plain board gives the averages that any fair match-3 engine gives. They
 * come from other implementations, so they would show a bias that both of ours share. */
#include "engine/game.h"

#include <glib.h>

enum { N_MOVES = 400000 };

static void assert_within_a_percent(int64_t total, double expected_per_move) {
  g_assert_cmpfloat_with_epsilon((double)total / N_MOVES, expected_per_move,
                                 expected_per_move / 100);
}

static void test_five_colors_on_eight_by_eight(void) {
  MwLevel level;
  mw_level_init(&level, 8, 8);
  level.settings.rules.specials = false;
  level.limit = (MwLimit){MW_LIMIT_NONE, 0};
  MwStage stage;
  mw_stage_compile(&stage, &level);
  MwGame game;
  mw_game_start(&game, &stage, 1);

  MwRandom player = mw_random_stream(1, MW_STREAM_BOT);
  int64_t legal_swaps = 0;
  for (int move = 0; move < N_MOVES; move++) {
    int count = mw_swaps_count(&game.swaps);
    legal_swaps += count;
    mw_game_play(&game, mw_swaps_nth(&game.swaps, mw_random_below(&player, count)), NULL);
  }

  g_assert_cmpint(game.tally.moves, ==, N_MOVES);
  assert_within_a_percent(legal_swaps, 14.61);
  assert_within_a_percent(game.tally.cleared, 6.168);
  assert_within_a_percent(game.tally.waves, 1.723);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/statistics/five-colors-on-eight-by-eight", test_five_colors_on_eight_by_eight);
  return g_test_run();
}
