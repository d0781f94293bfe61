/* Gestures that are made with the cell cursor. None disturbs a drag of the pointer's. */
#pragma once

#include "app/editor/desk/commands.h"

/* Moves the cursor, or a paste with it, and stops at the edge. */
void mw_desk_key_step(MwDesk *self, MwDirection direction, int steps);

/* A click; but for a tool that spans two corners, the press or the release. It ends a drag or
 * a paste. If the cursor is out of sight, it only shows it. */
void mw_desk_key_apply(MwDesk *self, MwModifier modifier);

/* Begins a drag, or ends one. */
void mw_desk_key_drag(MwDesk *self, MwModifier modifier);

/* Puts a wall on one side of the cursor or takes it off, whatever is in hand. */
void mw_desk_key_wall(MwDesk *self, MwDirection side);
