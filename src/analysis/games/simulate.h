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
} MwSimulation;

/* The figures depend on the level, the bot, the games and the seed, and never on the threads. */
MwStats mw_simulate(const MwLevel *level, const MwSimulation *simulation);
