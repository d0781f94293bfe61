/* The Pack view's actions on the selected levels, which the widget gets as "levels". */
#pragma once

#include "app/window.h"

/* open, cut, copy, paste, delete, select-all, select-none and move-to; and copy-to, which takes a
 * window's id, or 0 for a new pack. */
void mw_selection_actions_add(GtkWidget *widget, MwWindow *window);

/* Fills a menu with a copy-to for each other window that has a pack. */
void mw_list_other_packs(GMenu *menu, MwWindow *window);
