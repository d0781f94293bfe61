/* Where on the board things happened, summed over games. */
#pragma once

#include "engine/game.h"

/* The pieces that left a cell by falling or sliding, and the sum of their steps from it. */
typedef struct {
  int64_t pieces;
  int64_t down, right; /* negative for up and left */
} MwFlux;

/* The lost games that left a goal unmet, and the sum of what they lacked of it. */
typedef struct {
  int64_t games, amount;
} MwMisses;

typedef struct {
  int64_t matches[MW_MAX_CELLS];    /* groups that the cell was in */
  int64_t goals_left[MW_MAX_CELLS]; /* lost games that ended with an open goal's thing here */
  MwFlux flux[MW_MAX_CELLS];        /* a piece that takes a portal counts, with no step */
  MwMisses misses[MW_MAX_GOALS];
} MwHeat;

/* Adds the matches and falls of the moves that it is given to. */
MwSink mw_heat_sink(MwHeat *heat);

/* Adds what a lost game left undone. A goal for a score or for pieces has no place. */
void mw_heat_add_loss(MwHeat *heat, const MwGame *game);

void mw_heat_add(MwHeat *heat, const MwHeat *more);
