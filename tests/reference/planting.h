/* "Deadlock": planting a swap, the last resort. */
#pragma once

#include "reference/game.h"

/* False if there is no candidate, and then the pieces are left uncolored. */
bool ref_plant(RefGame *game, const RefSet *pieces);
