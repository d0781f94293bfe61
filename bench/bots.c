/* What a designer waits for: the skilled bot's games on two threads, and the memory that they take.
 */
#include "analysis/games/simulate.h"
#include "rounds.h"

#include <stdio.h>
#include <sys/resource.h>

enum { SKILLED_GAMES = 1000, RANDOM_GAMES = 50000, MOST_KILOBYTES_MORE = 512 };

static const double least_speedup = 1.8, most_seconds = 1;

/* 9x9 with five colors and 30 moves: two layers of jelly on all but the rim, under a bar of
 * frosting. */
static MwLevel typical_level(void) {
  MwLevel level;
  mw_level_init(&level, 9, 9);
  MW_FOR_EACH_CELL(cell, mw_mask_rectangle(mw_cell(1, 1), 7, 7))
    level.layout.items[MW_LAYER_FLOOR][cell] = mw_layered(MW_JELLY, 2);
  MW_FOR_EACH_CELL(cell, mw_mask_rectangle(mw_cell(4, 2), 1, 5))
    level.layout.items[MW_LAYER_CONTENT][cell] = mw_layered(MW_FROSTING, 2);
  level.goals[level.n_goals++] = mw_jelly_goal(MW_ALL);
  return level;
}

/* By the wall clock. */
static double seconds_for(const MwBot *bot, int games, int threads) {
  MwLevel level = typical_level();
  gint64 start = g_get_monotonic_time();
  mw_simulate(&level, &(MwSimulation){bot, games, .threads = threads});
  return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static long peak_kilobytes_after(int games) {
  seconds_for(&mw_random_bot, games, 2);
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

static const char *verdict(bool met, bool *all_met) {
  *all_met &= met;
  return met ? "" : "  MISSED";
}

int main(void) {
  long few = peak_kilobytes_after(RANDOM_GAMES / 50), many = peak_kilobytes_after(RANDOM_GAMES * 4);
  double speedups[ROUNDS], waits[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    speedups[round] =
        seconds_for(&mw_random_bot, RANDOM_GAMES, 1) / seconds_for(&mw_random_bot, RANDOM_GAMES, 2);
    waits[round] = seconds_for(&mw_skilled_bot, SKILLED_GAMES, 2);
  }

  bool met = true;
  double speedup = median(speedups), wait = median(waits);
  printf("A 9x9 level of jelly and frosting; median of %d rounds\n", ROUNDS);
  printf("  two threads against one: %.2fx (target: %.1fx)%s\n", speedup, least_speedup,
         verdict(speedup >= least_speedup, &met));
  printf("  %d skilled games on two threads: %.2f s (target: under %.0f)%s\n", SKILLED_GAMES, wait,
         most_seconds, verdict(wait < most_seconds, &met));
  printf("  peak memory: %ld KB after %d games, %ld KB after %d%s\n", few, RANDOM_GAMES / 50, many,
         RANDOM_GAMES * 4, verdict(many - few <= MOST_KILOBYTES_MORE, &met));
  return !met;
}
