/* The editor's keys, but for the cell cursor's own. */
#pragma once

#include <gtk/gtk.h>

/* They work wherever the focus is, as long as the editor is in sight and the focused widget has no
 * use for them. So a text field keeps its letters and its clipboard. */
GtkEventController *mw_editor_keys_new(void);

/* Whether the focus of the widget's window is in a text field, of one line or of many. */
gboolean mw_is_typing(GtkWidget *widget);
