#include "analysis/fixtures.h"
#include "analysis/playout.h"
#include "engine/random-level.h"

static MwMove choose_blind(const MwBot *bot, const MwGame *game, MwRandom *random) {
  MwGame other = *game;
  other.seed = game->seed ^ 1;
  mw_streams_seed(&other.streams, other.seed);
  MwRandom same_random = *random;
  MwMove move = bot->choose(game, random, NULL);
  MwMove other_move = bot->choose(&other, &same_random, NULL);
  g_assert_cmpstr(mw_move_notation(move).text, ==, mw_move_notation(other_move).text);
  return move;
}

static void test_no_bot_sees_the_refills(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int moves = 0;
  for (MwSeed seed = 0; seed < 60; seed++) {
    MwLevel level = random_level_of_size(rand, 7, 7);
    MwStage stage;
    mw_stage_compile(&stage, &level);
    for (const MwBot *const *bot = mw_bots; *bot; bot++) {
      MwRandom random = {seed};
      MwGame game;
      mw_game_start(&game, &stage, seed);
      for (; game.status == MW_PLAYING && game.tally.moves < 8; moves++)
        g_assert_cmpint(mw_game_play(&game, choose_blind(*bot, &game, &random), NULL), ==,
                        MW_MOVE_MADE);
    }
  }
  g_assert_cmpint(moves, >, 300);
}

static MwStats play_once(MwLevel level, MwPlayout playout) {
  MwStage stage;
  mw_stage_compile(&stage, &level);
  playout.stage = &stage;
  playout.bot = &mw_random_bot;
  MwGame game;
  MwStats stats = {0};
  mw_playout_run(&playout, 1, &game, &stats);
  return stats;
}

static void test_a_minute_holds_thirty_moves(void) {
  MwLevel level = hopeless_level();
  level.limit = (MwLimit){MW_LIMIT_SECONDS, 60};
  g_autoptr(GArray) record = g_array_new(FALSE, FALSE, sizeof(MwMove));
  MwStats stats = play_once(level, (MwPlayout){.record = record});
  g_assert_cmpint(stats.moves, ==, 30);
  g_assert_cmpint(stats.unfinished, ==, 0);
  g_assert_cmpint(g_array_index(record, MwMove, 0).time, ==, 500);
  g_assert_cmpint(g_array_index(record, MwMove, 29).time, ==, 58500);
}

static void test_one_second_holds_a_move(void) {
  MwLevel level = with_goal(open_level(6), mw_score_goal(1));
  level.limit = (MwLimit){MW_LIMIT_SECONDS, 1};
  g_assert_cmpint(play_once(level, (MwPlayout){0}).wins, ==, 1);
}

static void test_patience_ends_only_a_game_without_a_limit(void) {
  MwLevel level = hopeless_level();
  level.limit = (MwLimit){MW_LIMIT_NONE};
  MwStats stats = play_once(level, (MwPlayout){0});
  g_assert_cmpint(stats.moves, ==, MW_BOT_PATIENCE);
  g_assert_cmpint(stats.unfinished, ==, 1);
  level.limit = (MwLimit){MW_LIMIT_MOVES, MW_BOT_PATIENCE + 1};
  g_assert_cmpint(play_once(level, (MwPlayout){0}).moves, ==, MW_BOT_PATIENCE + 1);
}

static void test_a_cancelled_game_makes_no_further_move(void) {
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_assert_cmpint(play_once(hopeless_level(), (MwPlayout){.cancellable = cancellable}).moves, ==,
                  0);
}

/* Its one swap clears two pieces in one wave, and is forecast in both directions. */
static void test_forecasts_are_counted(void) {
  MwLevel level = sketch_level("@ @");
  MwStage stage;
  mw_stage_compile(&stage, &level);
  MwGame game;
  mw_game_start(&game, &stage, 0);
  MwWork foreseen = {0};
  mw_skilled_bot.choose(&game, &(MwRandom){0}, &foreseen);
  g_assert_cmpint(foreseen.waves, ==, 2);
  g_assert_cmpint(foreseen.pieces, ==, 4);
  g_assert_cmpint(foreseen.forecasts, ==, 2);
}

static void test_bots_by_name(void) {
  g_assert_true(mw_bot_by_name("random") == &mw_random_bot);
  g_assert_true(mw_bot_by_name("skilled") == &mw_skilled_bot);
  g_assert_null(mw_bot_by_name("Skilled"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/bots/no-bot-sees-the-refills", test_no_bot_sees_the_refills);
  g_test_add_func("/bots/a-minute-holds-thirty-moves", test_a_minute_holds_thirty_moves);
  g_test_add_func("/bots/one-second-holds-a-move", test_one_second_holds_a_move);
  g_test_add_func("/bots/patience-ends-only-a-game-without-a-limit",
                  test_patience_ends_only_a_game_without_a_limit);
  g_test_add_func("/bots/a-cancelled-game-makes-no-further-move",
                  test_a_cancelled_game_makes_no_further_move);
  g_test_add_func("/bots/forecasts-are-counted", test_forecasts_are_counted);
  g_test_add_func("/bots/bots-by-name", test_bots_by_name);
  return g_test_run();
}
