/* News of an edit, with a button that undoes it. */
#pragma once

#include <gtk/gtk.h>

/* In the main window that the widget is, or is in. Call it straight after the edit. */
void mw_offer_undo(gpointer widget, const char *text);
