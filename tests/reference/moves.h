/* "Moves": making them, refusing them, and the clock. */
#pragma once

#include "reference/game.h"

MwMoveResult ref_play(RefGame *game, MwMove move);
