/* One frame of a board in motion, as plain data. */
#pragma once

#include "engine/level.h"

typedef enum {
  MW_PHASE_WAITING,
  MW_PHASE_SWAPPING,
  MW_PHASE_MATCHING,
  MW_PHASE_REMOVING,
  MW_PHASE_FALLING,
  MW_PHASE_REFILLING,
  MW_PHASE_SHUFFLING,
} MwPhase;

typedef struct {
  MwPhase phase;                       /* MW_PHASE_WAITING once the board is still */
  int64_t points;                      /* won so far in this move, counting up smoothly */
  int64_t goal_progress[MW_MAX_GOALS]; /* -1 for a goal that this move has not advanced yet */
} MwScene;
