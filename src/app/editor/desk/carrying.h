/* Brings what a selection carries onto the board, and tells of all that does not arrive. */
#pragma once

#include "app/editor/desk/desk.h"

/* Both are about where it lies now. The second makes that an edit. */
void mw_desk_show_carried(MwDesk *self);
void mw_desk_put_down(MwDesk *self);
