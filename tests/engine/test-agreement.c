/* The engine and the reference play the same random games. `-m thorough` plays many more. */
#include "engine/random-level.h"
#include "engine/random-play.h"
#include "engine/twin.h"
#include "support/trials.h"

enum { MOST_MOVES = 20 };

typedef struct {
  int levels;
  int corners[REF_N_CORNERS];
  int results[MW_N_MOVE_RESULTS];
  int endings[MW_N_ENDINGS];
  int boosters_made[MW_N_BOOSTERS];
  int boosters_refused[MW_N_BOOSTERS];
} Coverage;

enum { THOROUGH_ROUNDS = 25 };

static int levels_to_try(int usually) {
  return g_test_thorough() ? THOROUGH_ROUNDS * usually : trials(usually);
}

/* One that comes as the time runs out is neither made nor refused. */
static void count_booster(Coverage *coverage, const MwGame *after, MwBooster booster,
                          MwMoveResult result) {
  if (result != MW_MOVE_MADE)
    coverage->boosters_refused[booster]++;
  else if (after->ending != MW_END_OUT_OF_TIME)
    coverage->boosters_made[booster]++;
}

static void report(const Coverage *coverage) {
  int made = 0, refused = 0;
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++) {
    made += coverage->boosters_made[booster];
    refused += coverage->boosters_refused[booster];
  }
  g_test_message("%d levels, %d boosters made and %d refused", coverage->levels, made, refused);
}

static void play_both(GRand *rand, const MwLevel *level, Coverage *coverage) {
  Twin twin;
  twin_start(&twin, level, random_seed(rand));
  MwMoveResult result = MW_MOVE_MADE;
  while (twin.n_moves < MOST_MOVES && is_worth_another_move(&twin.game, result)) {
    MwMove move = random_move(rand, &twin.game);
    result = twin_play(&twin, move);
    coverage->results[result]++;
    if (move.kind == MW_MOVE_BOOST)
      count_booster(coverage, &twin.game, move.booster, result);
  }
  coverage->levels++;
  coverage->endings[twin.game.ending]++;
  for (RefCorner corner = 0; corner < REF_N_CORNERS; corner++)
    coverage->corners[corner] += twin.reference.visits[corner];
}

static void assert_all_reached(const char *kind, const int *counts, int n_counts) {
  for (int i = 0; i < n_counts; i++) {
    g_test_message("%s %d: %d times", kind, i, counts[i]);
    if (counts[i] == 0 && makes_all_trials())
      g_test_fail_printf("no game reached %s %d", kind, i);
  }
}

static void test_every_size(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  Coverage coverage = {0};
  for (int round = 0; round < (g_test_thorough() ? THOROUGH_ROUNDS : 1); round++) {
    for (int rows = 1; rows <= MW_MAX_SIZE; rows++) {
      for (int cols = 1; cols <= MW_MAX_SIZE; cols++) {
        MwLevel level = random_level_of_size(rand, rows, cols);
        add_random_boosters(rand, &level.settings);
        play_both(rand, &level, &coverage);
      }
    }
  }
  report(&coverage);
  g_assert_cmpint(coverage.results[MW_MOVE_MADE], >, MW_MAX_CELLS);
}

static void test_every_corner(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  Coverage coverage = {0};
  for (int i = 0; i < levels_to_try(2400); i++) {
    MwLevel level = random_level_to_play(rand);
    play_both(rand, &level, &coverage);
  }
  report(&coverage);
  assert_all_reached("RefCorner", coverage.corners, G_N_ELEMENTS(coverage.corners));
  assert_all_reached("MwMoveResult", coverage.results, G_N_ELEMENTS(coverage.results));
  assert_all_reached("MwEnding", coverage.endings, G_N_ELEMENTS(coverage.endings));
  assert_all_reached("made MwBooster", coverage.boosters_made, MW_N_BOOSTERS);
  assert_all_reached("refused MwBooster", coverage.boosters_refused, MW_N_BOOSTERS);
}

/* Random layouts all but never take the engine's shortest path. */
static void test_bare_boards(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  Coverage coverage = {0};
  int n_plain = 0;
  for (int i = 0; i < levels_to_try(300); i++) {
    MwLevel level;
    mw_level_init(&level, g_rand_int_range(rand, 1, MW_MAX_SIZE + 1),
                  g_rand_int_range(rand, 1, MW_MAX_SIZE + 1));
    level.settings = random_level_to_play(rand).settings;
    level.settings.rules.specials = false;
    for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++)
      if (mw_booster_is_opening(booster))
        level.settings.boosters[booster] = 0;
    if (i % 4 == 0)
      level.layout.items[MW_LAYER_GROUND][0] = mw_layered(MW_JAM, 1);
    MwStage stage;
    mw_stage_compile(&stage, &level);
    n_plain += stage.stays_plain;
    play_both(rand, &level, &coverage);
  }
  report(&coverage);
  g_assert_cmpint(n_plain, >, trials(40));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/agreement/every-size", test_every_size);
  g_test_add_func("/agreement/every-corner", test_every_corner);
  g_test_add_func("/agreement/bare-boards", test_bare_boards);
  return g_test_run();
}
