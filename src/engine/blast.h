/* Where specials strike. Each function reports its blast and returns the cells to hit. */
#pragma once

#include "engine/wave.h"

/* A special that was cleared, or a charge. */
MwMask mw_blast_fire(MwWave *wave, MwPlaced source);

/* Whether swapping these two has an effect of its own, match or no match. */
static inline bool mw_blast_has_swap_effect(const MwBoard *board, MwCell a, MwCell b) {
  unsigned first = board->plane[MW_PLANE_TRAITS][a], second = board->plane[MW_PLANE_TRAITS][b];
  bool colored = board->plane[MW_PLANE_COLOR][a] | board->plane[MW_PLANE_COLOR][b];
  return (first & second & MW_SPECIAL) || (((first | second) & MW_WILD) && colored);
}

/* The effect of the wave's swap. `leaves` gets what is to be left in the cell moved into. */
MwMask mw_blast_swap(MwWave *wave, MwItem *leaves);
