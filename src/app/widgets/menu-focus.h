/* Gives the keyboard back to a view when one of its menus closes. */
#pragma once

#include <gtk/gtk.h>

/* In every menu from now on. GTK would focus an item of a menu that has just closed, and the window
 * would then be deaf to every key. */
void mw_keep_focus_out_of_closed_menus(void);

/* Calls `refocus(listener)` as the button's present popover closes, and sees that the focus stays
 * where that puts it. */
void mw_refocus_after_menu(GtkMenuButton *button, GCallback refocus, gpointer listener);
