/* Playing in the real window. */
#pragma once

#include "app/player/board-view.h"
#include "app/player/transport.h"
#include "window/fixture.h"

/* Red matches by 0,0-0,1 and blue by 1,2-1,3. */
#define PUZZLE                                                                                     \
  "'cells': ['r g r r', 'b b y b'], 'rules': {'refill': 'none', 'deadlock': 'end'}, "              \
  "'goals': [{'kind': 'collect', 'what': 'red', 'amount': 3}, {'kind': 'collect', 'what': "        \
  "'blue', 'amount': 3}]"

/* It has some specials, and a goal that is never met. */
#define OPEN_LEVEL(id, members)                                                                    \
  "{'id': '" id "', 'cells': ['. . . . . .', '. .* . . . .', '. . . @ . .', '. .- . . F2 .', "     \
  "'. . . . . .', '. . .~ . . .'], 'colors': {'red': 9, 'green': 9, 'blue': 9, 'yellow': 9}, "     \
  "'goals': [{'kind': 'collect', 'what': 'red', 'amount': 999}], " members "}"

/* Presses F5, and waits for the deal to land. */
MwBoardView *start_playing(Fixture *f);

/* The same, for a game whose moves take no time. */
MwBoardView *start_playing_instantly(Fixture *f);

const MwPlay *play_on(MwBoardView *board);
const MwGame *game_on(MwBoardView *board);
void await_stillness(MwBoardView *board);

/* The moves so far, in their notation, with spaces between. */
void assert_played(MwBoardView *board, const char *expected);

/* Makes the skilled bot's moves, by swipes and clicks in turn, until the game is over. */
void play_to_the_end(MwBoardView *board);

/* Watches its window for a moment. */
gboolean draws_no_frames(gpointer widget);
