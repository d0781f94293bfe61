/* The four modes of play. No file names one: a mode is what a level's limit and rules add up to. */
#pragma once

#include "engine/level.h"

typedef enum { MW_MODE_MOVES, MW_MODE_TIMED, MW_MODE_ENDLESS, MW_MODE_PUZZLE, MW_N_MODES } MwMode;

MwMode mw_level_mode(const MwLevel *level);

/* What a level had before its limit or its mode was changed, for it to go back to. */
typedef struct {
  int amounts[MW_LIMIT_NONE + 1];
  MwRefillRule refill;     /* never none */
  MwDeadlockRule deadlock; /* under moves or time */
} MwModeMemory;

/* The usual values, for a level that has not had others. */
MwModeMemory mw_mode_memory_new(void);
void mw_mode_memory_note(MwModeMemory *memory, const MwLevel *level);

/* Sets the limit, the refill and the deadlock rule. The goals and the board stay as they are. */
void mw_level_set_mode(MwLevel *level, MwMode mode, const MwModeMemory *memory);
