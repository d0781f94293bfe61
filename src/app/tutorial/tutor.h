/* Shows a play's tutorial over its board: it dims all but the swap, points that out, and has the
 * text in a bubble, for which the board makes room. It must be as large as the board's view. Only
 * the bubble takes the pointer. */
#pragma once

#include "app/player/board-view.h"

#define MW_TYPE_TUTOR (mw_tutor_get_type())
G_DECLARE_FINAL_TYPE(MwTutor, mw_tutor, MW, TUTOR, GtkWidget)

void mw_tutor_follow(MwTutor *self, MwBoardView *board);

/* For when a game has been given its tutorial or has stopped, of which the board says nothing. */
void mw_tutor_update(MwTutor *self);
