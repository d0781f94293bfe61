/* What can be done to a desk without a gesture. Each first ends any that is under way. */
#pragma once

#include "app/editor/desk/desk.h"

/* Takes the select tool. */
void mw_desk_select(MwDesk *self, MwMask places, MwModifier modifier);

/* Drops the gesture, or else the selection. */
void mw_desk_escape(MwDesk *self);

/* Leaves random pieces in the selection. */
void mw_desk_delete(MwDesk *self);

/* What is selected, or else the whole board. */
MwClip mw_desk_copy(MwDesk *self);

/* An edit at once, which is selected. Until mw_desk_end_paste() or mw_desk_finish(), the edits that
 * move and turn it belong to the same step. */
void mw_desk_paste(MwDesk *self, const MwClip *clip);
void mw_desk_end_paste(MwDesk *self);

/* Moves the selection by one place. */
void mw_desk_nudge(MwDesk *self, MwDirection direction);

/* The selection, or else the whole board. */
void mw_desk_turn(MwDesk *self, MwTurn turn);

/* Beside, or through, mw_desk_get_place(). Like a turn of the board, they move every layer. */
void mw_desk_insert_line(MwDesk *self, MwDirection side);
void mw_desk_delete_line(MwDesk *self, MwAxis axis);
