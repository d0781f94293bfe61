/* One game played three times in step: by the engine, by the engine with a sink, where it takes
 * other paths, and by the reference. Any difference fails the test and prints the game. */
#pragma once

#include "reference/game.h"

enum { TWIN_MAX_MOVES = 128 };

/* It points into itself, so it cannot be copied. */
typedef struct {
  MwStage stage;
  MwGame game, watched;
  RefGame reference;
  MwLayout layout; /* the board as it stands */

  MwSeed seed;
  int n_moves;
  MwMove moves[TWIN_MAX_MOVES];
} Twin;

void twin_start(Twin *twin, const MwLevel *level, MwSeed seed);
MwMoveResult twin_play(Twin *twin, MwMove move);

/* A move in its notation, such as "0,1-0,2@500". */
MwMoveResult twin_try(Twin *twin, const char *move);

/* The same, for a move that must not be refused. */
void twin_make(Twin *twin, const char *move);
