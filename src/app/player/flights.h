/* Collected things on their way from the board to their goal's meter. It lies over both. */
#pragma once

#include "app/player/board-view.h"
#include "app/player/scoreboard.h"

#define MW_TYPE_FLIGHTS (mw_flights_get_type())
G_DECLARE_FINAL_TYPE(MwFlights, mw_flights, MW, FLIGHTS, MwDrawing)

/* Both must last as long as it is shown. */
void mw_flights_connect(MwFlights *self, MwBoardView *board, MwScoreboard *scoreboard);
