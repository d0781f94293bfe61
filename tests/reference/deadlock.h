/* "Deadlock": a board with no legal swap. */
#pragma once

#include "reference/game.h"

void ref_check_deadlock(RefGame *game);

/* Shuffles, deals anew or plants a swap. If none works, it is false and the board is as it was. */
bool ref_rearrange(RefGame *game);
