#include "analysis/fixtures.h"
#include "analysis/games/simulate.h"

/* Not a whole number of batches. */
enum { GAMES = 101 };

static MwStats simulate(const MwBot *bot, MwSeed seed, int threads) {
  MwLevel level = with_goal(open_level(6), mw_score_goal(8000));
  return mw_simulate(&level, &(MwSimulation){bot, GAMES, seed, threads});
}

static void test_threads_change_no_figure(void) {
  for (const MwBot *const *bot = mw_bots; *bot; bot++) {
    MwStats one = simulate(*bot, 5, 1), two = simulate(*bot, 5, 2), seven = simulate(*bot, 5, 7);
    g_assert_cmpint(one.games, ==, GAMES);
    g_assert_cmpmem(&one, sizeof one, &two, sizeof two);
    g_assert_cmpmem(&one, sizeof one, &seven, sizeof seven);
  }
}

static void test_the_seed_changes_the_games(void) {
  g_assert_cmpint(simulate(&mw_random_bot, 0, 1).cleared, !=,
                  simulate(&mw_random_bot, MW_MAX_SEED, 1).cleared);
}

typedef struct {
  GThread *caller;
  int games_done;
} Watch;

static void watch_progress(int games_done, void *data) {
  Watch *watch = data;
  g_assert_true(g_thread_self() == watch->caller);
  g_assert_cmpint(games_done, >, watch->games_done);
  g_assert_cmpint(games_done, <, GAMES);
  watch->games_done = games_done;
}

static void test_progress_rises_on_the_calling_thread(void) {
  MwLevel level = open_level(6);
  for (int threads = 3; threads >= 1; threads--) {
    Watch watch = {g_thread_self(), -1};
    mw_simulate(&level, &(MwSimulation){&mw_random_bot, GAMES, 0, threads, watch_progress, &watch});
    if (threads == 1)
      g_assert_cmpint(watch.games_done, >, GAMES / 2);
  }
}

static void test_wilson_interval(void) {
  static const struct {
    int wins, games;
    double low, high;
  } known[] = {
      {81, 263, 0.2553, 0.3662}, {15, 148, 0.0624, 0.1605}, {1, 29, 0.0061, 0.1718},
      {0, 20, 0, 0.1611},        {20, 20, 0.8389, 1},       {0, 0, 0, 1},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
    MwWinRate wins = mw_stats_win_rate(&(MwStats){.games = known[i].games, .wins = known[i].wins});
    g_assert_cmpfloat_with_epsilon(wins.low, known[i].low, 0.0001);
    g_assert_cmpfloat_with_epsilon(wins.high, known[i].high, 0.0001);
    g_assert_true(wins.low <= wins.rate && wins.rate <= wins.high);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/simulate/threads-change-no-figure", test_threads_change_no_figure);
  g_test_add_func("/simulate/the-seed-changes-the-games", test_the_seed_changes_the_games);
  g_test_add_func("/simulate/progress-rises-on-the-calling-thread",
                  test_progress_rises_on_the_calling_thread);
  g_test_add_func("/simulate/wilson-interval", test_wilson_interval);
  return g_test_run();
}
