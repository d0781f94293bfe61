/* The last resort against a deadlock: coloring three pieces so that one swap matches them. */
#pragma once

#include "engine/stage.h"

/* Recolors the pieces around a legal swap. False, leaving them uncolored, if none fits anywhere. */
bool mw_plant_swap(MwBoard *board, const MwStage *stage, MwMask pieces, MwRandom *random);
