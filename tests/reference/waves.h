/* "Waves": the cascade, and the order of things within a wave. */
#pragma once

#include "reference/game.h"

/* The pieces of the swap have traded places already. In the opening, the swap is NULL. */
void ref_run_waves(RefGame *game, const RefSwap *swap);
