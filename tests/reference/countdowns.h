/* "Countdowns". */
#pragma once

#include "reference/game.h"

/* At the end of a swap. True if one is at 0. */
bool ref_tick_countdowns(RefGame *game);
