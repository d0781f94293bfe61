/* Many games of one level, on several threads. */
#pragma once

#include "analysis/games/playout.h"

typedef struct {
  const MwBot *bot;
  int games;
  MwSeed seed;
  int threads;

  /* May be NULL. Called now and then on the caller's own thread. */
  void (*progress)(int games_done, void *data);
  void *progress_data;

  /* The opening specials that each game begins with, whatever the level allows. */
  int boosters[MW_N_BOOSTERS];
} MwSimulation;

/* The figures depend on the level, the bot, the games, the seed and the boosters, and never on the
 * threads. */
MwStats mw_simulate(const MwLevel *level, const MwSimulation *simulation);
