#include "analysis/fixtures.h"
#include "analysis/games/playout.h"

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

/* Two swaps with one wave of three each. Either leaves the other as its only next move. */
static MwWork foresee_twins(const MwBot *bot) {
  MwLevel level = without_refills(sketch_level("r r g r X b y b b"));
  MwStage stage;
  mw_stage_compile(&stage, &level);
  MwGame game;
  mw_game_start(&game, &stage, 0);
  MwWork foreseen = {0};
  bot->choose(&game, &(MwRandom){0}, &foreseen);
  g_assert_cmpint(foreseen.waves, ==, foreseen.forecasts);
  g_assert_cmpint(foreseen.pieces, ==, 3 * foreseen.forecasts);
  return foreseen;
}

static void test_imagined_moves_are_counted(void) {
  g_assert_cmpint(foresee_twins(&mw_casual_bot).forecasts, ==, 2);
  int guesses = 8, moves_a_guess = 2;
  g_assert_cmpint(foresee_twins(&mw_expert_bot).forecasts, ==, 2 + 2 * guesses * moves_a_guess);
}

/* With one color, each imagined move runs to the last wave. */
static void test_the_expert_cuts_a_costly_search_short(void) {
  MwLevel level = with_colors(open_level(9), 1);
  MwStage stage;
  mw_stage_compile(&stage, &level);
  MwGame game;
  mw_game_start(&game, &stage, 0);
  MwWork skilled = {0}, expert = {0};
  mw_skilled_bot.choose(&game, &(MwRandom){0}, &skilled);
  mw_expert_bot.choose(&game, &(MwRandom){0}, &expert);
  g_assert_cmpint(expert.forecasts, >, skilled.forecasts);
  g_assert_cmpint(expert.forecasts, <, 10 * skilled.forecasts);
}

static void test_bots_by_name(void) {
  const char *names[MW_N_BOTS] = {"random", "casual", "skilled", "expert"};
  for (int i = 0; i < MW_N_BOTS; i++) {
    g_assert_true(mw_bot_by_name(names[i]) == mw_bots[i]);
    g_assert_cmpint(g_ascii_strcasecmp(mw_bot_label(mw_bots[i]), names[i]), ==, 0);
  }
  g_assert_null(mw_bot_by_name("Skilled"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/bots/a-minute-holds-thirty-moves", test_a_minute_holds_thirty_moves);
  g_test_add_func("/bots/one-second-holds-a-move", test_one_second_holds_a_move);
  g_test_add_func("/bots/patience-ends-only-a-game-without-a-limit",
                  test_patience_ends_only_a_game_without_a_limit);
  g_test_add_func("/bots/a-cancelled-game-makes-no-further-move",
                  test_a_cancelled_game_makes_no_further_move);
  g_test_add_func("/bots/forecasts-are-counted", test_forecasts_are_counted);
  g_test_add_func("/bots/imagined-moves-are-counted", test_imagined_moves_are_counted);
  g_test_add_func("/bots/the-expert-cuts-a-costly-search-short",
                  test_the_expert_cuts_a_costly_search_short);
  g_test_add_func("/bots/bots-by-name", test_bots_by_name);
  return g_test_run();
}
