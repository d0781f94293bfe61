/* Falling, refilling, and leaving by the exits. */
#pragma once

#include "engine/game.h"

/* Moves things until all are at rest, and leaves the new pieces uncolored that entered so. */
void mw_settle_uncolored(MwGame *game, const MwSink *sink);

/* The same, and then those draw their colors. */
void mw_settle(MwGame *game, const MwSink *sink);
