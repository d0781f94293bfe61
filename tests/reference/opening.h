/* "The opening": from a level and a seed to a game that waits for its first move. */
#pragma once

#include "reference/game.h"

void ref_start(RefGame *game, const MwLevel *level, MwSeed seed);
