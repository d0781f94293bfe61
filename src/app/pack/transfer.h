/* Taking the selected levels out of a pack, and putting levels into one. Each tells the user what
 * came of it. */
#pragma once

#include "app/window.h"

/* With a toast that offers to undo it. */
void mw_delete_levels(MwWindow *window);

void mw_copy_levels(MwWindow *window);
void mw_cut_levels(MwWindow *window);

/* After the selection, or with none at the end. */
void mw_paste_levels(MwWindow *window);

/* To the end of another window's pack, or with NULL to a new pack in a new window. */
void mw_copy_levels_to(MwWindow *window, MwWindow *other);
