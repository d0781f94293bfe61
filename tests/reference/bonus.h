/* "The bonus": what spare moves are worth. */
#pragma once

#include "reference/game.h"

/* For a game that was just won by its goals. */
void ref_give_bonus(RefGame *game);
