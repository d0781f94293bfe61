/* What lies under the jelly: jam and treasure. */
#pragma once

#include "engine/game.h"

void mw_spread_jam(MwGame *game, MwMask cells, const MwSink *sink);

/* Collects the treasures that have no jelly left over them. */
void mw_unearth_treasures(MwGame *game, const MwSink *sink);
