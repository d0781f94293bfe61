/* Giving pieces colors that make no match. */
#pragma once

#include "engine/stage.h"

/* Everything that may fail is tried this often, so that nothing can hang. */
enum { MW_MAX_TRIES = 32 };

/* Colors one uncolored piece by the weights, avoiding a match if any color does. */
void mw_deal_calmly(MwBoard *board, const MwStage *stage, MwCell cell, MwRandom *random);

/* Colors the pieces anew, once. True if that left none of them in a match. */
bool mw_deal_attempt(MwBoard *board, const MwStage *stage, MwMask pieces, MwRandom *random);

/* Colors the pieces anew until there is also a legal swap. False if the tries ran out. */
bool mw_deal(MwBoard *board, const MwStage *stage, MwMask pieces, MwRandom *random);
