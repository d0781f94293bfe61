/* "Settling": the order of its steps, and exits. */
#pragma once

#include "reference/game.h"

/* As after a wave. */
void ref_settle(RefGame *game);

/* As before the deal: new pieces enter uncolored and stay so. */
void ref_settle_uncolored(RefGame *game);
