/* The waves of one move, from the swap until the board is still. */
#pragma once

#include "engine/game.h"

/* Two colors can cascade without end. */
enum { MW_MAX_WAVES = 100 };

/* Follows a swap that is already on the board. With MW_NO_CELL for both cells it is the opening,
 * which scores nothing. Returns false if it stopped at MW_MAX_WAVES, and matches may be left. */
bool mw_cascade(MwGame *game, MwCell from, MwCell to, const MwSink *sink);
