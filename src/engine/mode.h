/* The modes of play. No file names one: a mode is what a level's limit, goals and refill add up to.
 * The rules never ask for it. */
#pragma once

#include "engine/level.h"

typedef enum {
  MW_MODE_MOVES,
  MW_MODE_TIMED,
  MW_MODE_RELAXED, /* goals, and no limit */
  MW_MODE_ENDLESS, /* neither goals nor a limit */
  MW_MODE_PUZZLE,  /* goals or a move limit, and no refill */
  MW_N_MODES,
} MwMode;

static inline MwMode mw_mode_of(const MwLevel *level) {
  if (level->limit.kind == MW_LIMIT_SECONDS)
    return MW_MODE_TIMED;
  if (level->limit.kind == MW_LIMIT_NONE && level->n_goals == 0)
    return MW_MODE_ENDLESS;
  if (level->settings.rules.refill == MW_REFILL_NONE)
    return MW_MODE_PUZZLE;
  return level->limit.kind == MW_LIMIT_NONE ? MW_MODE_RELAXED : MW_MODE_MOVES;
}
