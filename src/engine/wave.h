/* The state of one wave while it clears, shared by the files that carry it out. */
#pragma once

#include "engine/game.h"

typedef struct {
  MwCell cell;
  MwItem item;
} MwPlaced;

typedef struct {
  MwGame *game;
  const MwSink *sink;
  int multiplier; /* the wave's number; 0 in the opening */

  /* The swap that began this wave, or MW_NO_CELL. */
  MwCell from, to;

  MwMask spent; /* cells that take no more hits */
  MwMask muted; /* swapped specials, which act through their swap and do not fire */

  /* Specials that the last step cleared, and that fire in the next. */
  int n_fuses;
  MwPlaced fuses[MW_MAX_CELLS];
} MwWave;

/* The largest integer that a JSON reader with doubles holds exactly. */
#define MW_MAX_SCORE ((INT64_C(1) << 53) - 1)

static inline void mw_wave_score(MwWave *wave, MwCell cell, int64_t points) {
  int64_t room = MW_MAX_SCORE - wave->game->score;
  points = points * wave->multiplier < room ? points * wave->multiplier : room;
  wave->game->score += points;
  if (wave->sink && points > 0)
    MW_EMIT(wave->sink, MW_EVENT_SCORE, cell, .amount = points);
}

static inline void mw_wave_make(MwWave *wave, MwCell cell, MwItem item) {
  mw_board_set(&wave->game->board, cell, item);
  MW_EMIT(wave->sink, MW_EVENT_MAKE, cell, .item = item);
}
