/* Gives the keyboard back to a view when one of its menus closes. */
#pragma once

#include <gtk/gtk.h>

/* Calls `refocus(listener)` as the button's present popover closes, and sees that the focus stays
 * where that puts it. */
void mw_refocus_after_menu(GtkMenuButton *button, GCallback refocus, gpointer listener);
