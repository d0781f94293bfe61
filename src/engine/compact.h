/* Falling and refilling in plain columns, by shifts of whole vectors. That has no single falls to
 * report, so it is for games that nobody watches. The result is that of fall.h. */
#pragma once

#include "engine/game.h"

/* Lets things fall into those of the vacant cells that are in plain columns, and refills them. */
void mw_compact(MwGame *game, MwMask vacant, MwMask loose);

/* Most waves clear a few plain pieces with only plain pieces above them, and then nothing changes
 * but colors. If these matched cells are such a wave, this collects and replaces them, and returns
 * true. */
bool mw_compact_matched(MwGame *game, MwMask cells);
