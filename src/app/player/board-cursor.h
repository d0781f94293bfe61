/* The keyboard's place on the board in play. It shows from the first key until the pointer is used.
 */
#pragma once

#include "app/player/board-view.h"
#include "app/widgets/cell-focus.h"

#define MW_TYPE_BOARD_CURSOR (mw_board_cursor_get_type())
G_DECLARE_FINAL_TYPE(MwBoardCursor, mw_board_cursor, MW, BOARD_CURSOR, MwCellFocus)

/* The board must become its parent, and place it whenever it is allocated. */
GtkWidget *mw_board_cursor_new(MwBoardView *board);
void mw_board_cursor_place(MwBoardCursor *self);

void mw_board_cursor_hide(MwBoardCursor *self);
