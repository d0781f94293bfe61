/* Shows a play's tutorial over its board: it points out the swap, dims what that leaves alone, and
 * has the text in a bubble. The board keeps room for that all through the game, so as never to move
 * under the pointer. It must be as large as the board's view. Only the bubble takes the pointer. */
#pragma once

#include "app/player/board-view.h"

#define MW_TYPE_TUTOR (mw_tutor_get_type())
G_DECLARE_FINAL_TYPE(MwTutor, mw_tutor, MW, TUTOR, MwDrawing)

void mw_tutor_follow(MwTutor *self, MwBoardView *board);

/* For when a game has been given its tutorial or has stopped, of which the board says nothing. */
void mw_tutor_update(MwTutor *self);
