/* "The end of a move": winning, losing and stars. */
#pragma once

#include "reference/game.h"

/* After a swap's waves. */
void ref_end_move(RefGame *game, int last_wave);

/* After the waves of a hammer or a free swap. */
void ref_end_booster(RefGame *game);

void ref_end_game(RefGame *game, MwEnding ending);
int ref_stars(const RefGame *game);
