/* "Spawners": whether one adds a thing, and which. */
#pragma once

#include "reference/game.h"

/* Nothing, if it adds none now. `exit_rounds` is how often ingredients have left in this
 * settling. */
MwItem ref_ask_spawner(RefGame *game, int number, int exit_rounds);
