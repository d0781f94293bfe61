/* Moves the keyboard's focus into a panel, and on within one. */
#pragma once

#include <gtk/gtk.h>

/* While `panel` is on show, F2 turns to a page of it, and focuses the first control there. */
void mw_panel_add_key(GtkWidget *panel, GtkStack *pages, const char *name);

/* Moves the focus, if it is in a widget that is about to go, to whatever comes next. GTK would send
 * it back to the start of the window. */
void mw_pass_focus_on(GtkWidget *widget);
