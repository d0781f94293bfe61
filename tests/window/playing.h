/* Playing in the real window. */
#pragma once

#include "app/player/board-view.h"
#include "window/fixture.h"

/* Presses F5, and waits for the deal to land. */
MwBoardView *start_playing(Fixture *f);

const MwGame *game_on(MwBoardView *board);
void await_stillness(MwBoardView *board);

/* Makes the skilled bot's moves, by swipes and clicks in turn, until the game is over. */
void play_to_the_end(MwBoardView *board);
