/* The few games of a level that its vectors show. The level alone decides them. */
#pragma once

#include "analysis/bots/bots.h"

enum { MW_N_SAMPLES = 3, MW_MAX_SAMPLE_MOVES = 60 };

typedef struct {
  const MwBot *bot;
  bool assisted; /* it has boosters, a shuffle and more moves too, where the level allows them */
  MwSeed seed;   /* the game's, which is the level's if that pins one */
  int n_moves;
  MwMove moves[MW_MAX_SAMPLE_MOVES];
} MwSample;

/* A win, a loss and an assisted game, by `number`. Where a short search finds no game that ends so,
 * it is any game. */
MwSample mw_sample_game(const MwStage *stage, int number);
