/* Sliding diagonally around obstacles. */
#pragma once

#include "engine/game.h"

/* Feeds the lowest row of starved cells that can be fed from the side. False if none can. */
bool mw_slide(MwGame *game, MwMask starved, const MwSink *sink);
