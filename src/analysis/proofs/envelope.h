/* Many boards at once: each cell has all the colors and traits that it might have. Whatever matches
 * or swaps on one of those boards does on the envelope. */
#pragma once

#include "engine/match.h"
#include "engine/swaps.h"

typedef struct {
  MwMask colors[MW_N_COLORS]; /* where each might be, and not hidden */
  MwMask movable, specials, bombs;
} MwEnvelope;

/* Leaves out the swaps within a match that is there already. */
MwSwaps mw_envelope_swaps(const MwStage *stage, const MwEnvelope *envelope);

/* The matches if all these cells had one color. False if there are none. */
bool mw_envelope_matches(const MwStage *stage, MwMask cells, MwMatches *matches);
