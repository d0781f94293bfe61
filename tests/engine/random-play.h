/* Games played by chance, for tests that must hold for any move. */
#pragma once

#include "engine/game.h"

#include <glib.h>

MwSeed random_seed(GRand *rand);

/* Mostly a legal swap, in either direction. Now and then any other kind of move, one that will be
 * refused, or one with a time. */
MwMove random_move(GRand *rand, const MwGame *game);

typedef struct {
  MwGame before, after;
  MwMove move;
  MwMoveResult result;
  const MwEvent *events;
  int n_events;
} Turn;

/* Adds a test that plays many random levels, always the same, and checks each turn. A check is
 * false for a turn that it has nothing to say about; the test fails if that is nearly all. */
typedef struct {
  const char *path;
  bool (*check)(const Turn *turn);
} TurnTest;

void add_turn_tests(const TurnTest *tests, int n_tests);
