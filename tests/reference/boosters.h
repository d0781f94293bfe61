/* "Boosters": the hammer, the free swap and the opening specials. */
#pragma once

#include "reference/game.h"

/* For a game that is not over, and whose clock has been judged. */
MwMoveResult ref_play_booster(RefGame *game, MwMove move);

bool ref_is_opening_special(MwMove move);
