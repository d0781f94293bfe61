/* Where specials strike. Each function reports its blasts and adds them to the wave's targets. */
#pragma once

#include "engine/wave.h"

/* A charge, or a special that was cleared. */
void mw_blast_fire(MwWave *wave, MwPlaced source);

/* All that the last step cleared, the fish last. */
void mw_blast_fire_fuses(MwWave *wave);

/* Whether swapping these two has an effect of its own, match or no match. */
static inline bool mw_blast_has_swap_effect(const MwBoard *board, MwCell a, MwCell b) {
  unsigned first = board->plane[MW_PLANE_TRAITS][a], second = board->plane[MW_PLANE_TRAITS][b];
  bool colored = board->plane[MW_PLANE_COLOR][a] | board->plane[MW_PLANE_COLOR][b];
  return (first & second & MW_SPECIAL) || (((first | second) & MW_WILD) && colored);
}

/* The effect of the wave's swap. Returns the charge that it leaves after the hits, or nothing. */
MwPlaced mw_blast_swap(MwWave *wave);
