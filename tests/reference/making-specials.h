/* "Making specials": which one a group makes, and where. */
#pragma once

#include "reference/matches.h"

/* At the end of step 1. `before` is the board as the wave began, and the swap is NULL except in
 * wave 1 of a swap. */
void ref_make_special(RefGame *game, const RefBoard *before, const RefGroup *group,
                      const RefSwap *swap);
