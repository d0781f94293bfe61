/* No rule may favor a side of the board: a level and its mirror image must be won equally often.
 * Specials are off, since the home of one is "the upper or left" of two cells. */
#include "support/sketch.h"

#include "engine/game.h"
#include "support/trials.h"

#include <math.h>

/* The ingredient sits on a stone between two others. It slides off to either side, against the
 * pieces that would slide there too, and the exits are on one side only. */
static MwLevel lopsided_level(void) {
  MwLevel level = sketch_level(". . X I X . . / "
                               ". . . X . . . / "
                               ". . . . . . . / "
                               ". . . . . . . / "
                               ". . . . . . .");
  sketch_fixtures(&level.layout, "exit 4,0 4,1 4,2");
  level.settings.rules.specials = false;
  level.settings.weights[MW_PURPLE] = 0;
  level.limit.amount = 12;
  level.goals[level.n_goals++] = mw_thing_goal(MW_INGREDIENT, 1);
  return level;
}

static MwLevel mirrored(const MwLevel *level) {
  MwLevel image = *level;
  const MwLayout *layout = &level->layout;
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    MwCell opposite = mw_cell(mw_row(cell), layout->cols - 1 - mw_col(cell));
    image.layout.items[MW_LAYER_CONTENT][opposite] = mw_layout_content(layout, cell);
    mw_mask_set(&image.layout.fixtures.exits, opposite, mw_mask_has(&layout->fixtures.exits, cell));
  }
  return image;
}

static double win_rate(const MwLevel *level, int n_games) {
  MwStage stage;
  mw_stage_compile(&stage, level);
  int wins = 0;
  for (MwSeed seed = 0; seed < n_games; seed++) {
    MwGame game;
    mw_game_start(&game, &stage, seed);
    MwRandom player = mw_random_stream(seed, MW_STREAM_BOT);
    while (game.status == MW_PLAYING)
      mw_game_play(&game,
                   mw_swaps_nth(&game.swaps, mw_random_below(&player, mw_swaps_count(&game.swaps))),
                   NULL);
    wins += game.status == MW_WON;
  }
  return (double)wins / n_games;
}

static void test_a_mirror_image_is_won_as_often(void) {
  int n_games = trials(100000);
  MwLevel level = lopsided_level(), image = mirrored(&level);
  double left = win_rate(&level, n_games), right = win_rate(&image, n_games);
  double error = sqrt((left * (1 - left) + right * (1 - right)) / n_games);
  g_test_message("%.4f and %.4f, with a standard error of %.4f", left, right, error);
  g_assert_cmpfloat(fabs(left - right), <, 3 * error);

  /* The comparison says something only if the level is won often, and by slides. */
  g_assert_cmpfloat(left, >, 0.1);
  level.settings.rules.diagonal = false;
  g_assert_cmpfloat(win_rate(&level, n_games / 20), <, left / 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mirror/a-mirror-image-is-won-as-often", test_a_mirror_image_is_won_as_often);
  return g_test_run();
}
