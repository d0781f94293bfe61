/* The state of one wave while it clears, shared by the files that carry it out. */
#pragma once

#include "engine/score.h"

typedef struct {
  MwCell cell;
  MwItem item;
} MwPlaced;

/* The cells that a step is going to hit. */
typedef struct {
  MwMask all;
  MwMask hurtful; /* those whose hit is not resisted; complete only if anything resists */
  MwMask jammy;   /* those hit by something that started on jam */
} MwTargets;

typedef struct {
  MwGame *game;
  const MwSink *sink;
  int multiplier; /* the wave's number, or 1 if the rules say so; 0 in the opening */

  /* The swap that began this wave, or MW_NO_CELL. */
  MwCell from, to;

  MwTargets targets;
  MwMask spent;  /* cells that take no more hits */
  MwMask muted;  /* swapped specials, which act through their swap and do not fire */
  bool refilled; /* its matches were replaced as they cleared (compact.h) */

  /* Specials that the last step cleared, and that fire in the next. */
  int n_fuses;
  MwPlaced fuses[MW_MAX_CELLS];
} MwWave;

static inline void mw_wave_score(MwWave *wave, MwCell cell, int64_t points) {
  mw_game_add_score(wave->game, cell, points * wave->multiplier, wave->sink);
}

static inline void mw_wave_make(MwWave *wave, MwCell cell, MwItem item) {
  mw_board_set(&wave->game->board, cell, item);
  MW_EMIT(wave->sink, MW_EVENT_MAKE, cell, .item = item);
}
