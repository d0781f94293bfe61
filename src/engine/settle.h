/* Falling and refilling. */
#pragma once

#include "engine/game.h"

/* Moves things until all are at rest. Under calm refills, the new pieces are left uncolored. */
void mw_settle(MwGame *game, const MwSink *sink);

/* Colors the pieces that calm refills brought in. */
void mw_settle_colors(MwGame *game, const MwSink *sink);
