/* The exact solver. It tries every order of swaps, the shorter ones first, for as long as chance
 * has no say: so no seed that the level allows has a shorter win. The last swap of the win that it
 * finds may owe something to its seed. */
#pragma once

#include "engine/stage.h"

#include <gio/gio.h>

enum { MW_SOLVER_EFFORT = 24000000 };

typedef enum {
  MW_UNDECIDED, /* chance, or the end of the budget, came first */
  MW_SOLVED,
  MW_NEEDS_MORE_MOVES, /* no win within the move limit */
  MW_UNSOLVABLE,       /* no win at all; for a level with goals, under any limit */
} MwDecision;

typedef struct {
  MwDecision decision;
  MwSeed seed;
  int swaps;         /* of the shortest win, within the limit or beyond it; 0 if none was found */
  int64_t positions; /* different ones that it looked at */

  /* Over every game that it played, goal by goal. */
  int64_t least_needed[MW_MAX_GOALS];
  MwMask always_left[MW_MAX_GOALS];
} MwSolution;

/* If it is solved, `moves` (MwMove) is set to a win with the fewest swaps. */
MwSolution mw_solve(const MwLevel *level, int64_t effort, GArray *moves, GCancellable *cancellable);
