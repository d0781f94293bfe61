/* "Waves": the cascade, and the order of things within a wave. */
#pragma once

#include "reference/game.h"

/* Numbered on from the last wave so far, or from 0. Gives the number of the last wave then. */
int ref_run_waves(RefGame *game, int last_wave);

/* The pieces of the swap have traded places already. Gives the number of the last wave. */
int ref_run_swap_waves(RefGame *game, RefSwap swap);

void ref_run_hammer_waves(RefGame *game, RefPos at);
void ref_run_bonus_waves(RefGame *game);
