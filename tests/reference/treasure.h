/* "Treasure". */
#pragma once

#include "reference/game.h"

bool ref_is_over_treasure(const RefBoard *board, RefPos at);

/* Those that have no jelly left. Gives their number. */
int ref_collect_treasures(RefGame *game);
