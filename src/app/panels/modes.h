/* Changing a level from one mode to another, and back. */
#pragma once

#include "engine/mode.h"

/* What a level had before its limit or its mode was changed, for it to go back to. */
typedef struct {
  int amounts[MW_LIMIT_NONE + 1];
  MwRefillRule refill;     /* never none */
  MwDeadlockRule deadlock; /* in a mode that leaves it open */
  int n_goals;
  MwGoal goals[MW_MAX_GOALS];
  const MwThings *things; /* that number those goals' families; only ever compared */
} MwModeMemory;

/* The usual values, for a level that has not had others. */
MwModeMemory mw_mode_memory_new(void);
void mw_mode_memory_note(MwModeMemory *memory, const MwLevel *level);

/* Sets the limit, the refill, the deadlock rule and the goals, from a memory that has noted the
 * level as it is. An endless level loses its goals, and a relaxed one that has none gets one. */
void mw_level_set_mode(MwLevel *level, MwMode mode, const MwModeMemory *memory);
