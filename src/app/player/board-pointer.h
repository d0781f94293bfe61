/* The mouse and the finger on the board in play. */
#pragma once

#include "app/player/board-cursor.h"

void mw_board_view_add_pointing(MwBoardView *board, MwBoardCursor *cursor);
