/* Logs the games of an arena. */
#pragma once

#include "app/player/arena.h"

/* From now on it logs each game that ends there, or is abandoned after a move, and tells the user
 * if it cannot. */
void mw_log_games_of(MwArena *arena);

/* Logs the game of each such arena as it stands, for when the program must end. */
void mw_log_games_under_way(void);
