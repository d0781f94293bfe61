/* The state of one settling, shared by the files that carry it out. */
#pragma once

#include "engine/game.h"

typedef struct {
  MwGame *game;
  const MwSink *sink;
  MwMask passable; /* the cells that are vacant or hold a loose thing, which no fall changes */
  int exit_rounds; /* how often ingredients have left */

  /* For the thing in each cell, the cells from which it has taken a detour. NULL on a stage where
   * nothing can come back to a cell. */
  MwMask *detours;
} MwSettling;

static inline MwMask mw_settling_loose(const MwSettling *settling, MwMask vacant) {
  return mw_mask_minus(settling->passable, vacant);
}

static inline bool mw_settling_may_detour(const MwSettling *settling, MwCell cell) {
  return !settling->detours || !mw_mask_has(&settling->detours[cell], cell);
}

/* Moves a loose thing to a vacant cell, as a fall or a warp. */
static inline void mw_settling_move(MwSettling *settling, MwEventKind kind, MwCell from,
                                    MwCell to) {
  MW_EMIT(settling->sink, kind, to, from, mw_board_get(&settling->game->board, from));
  mw_board_exchange(&settling->game->board, from, to);
  if (settling->detours) {
    settling->detours[to] = settling->detours[from];
    settling->detours[from] = MW_NO_CELLS;
  }
}

static inline void mw_settling_detour(MwSettling *settling, MwEventKind kind, MwCell from,
                                      MwCell to) {
  if (settling->detours)
    mw_mask_add(&settling->detours[from], from);
  mw_settling_move(settling, kind, from, to);
}
