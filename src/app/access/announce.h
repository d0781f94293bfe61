/* News for a screen reader, which would not notice a text that changes away from the focus. */
#pragma once

#include <gtk/gtk.h>

/* Says it in the widget's window, unless the widget is out of sight. What comes in one turn of the
 * main loop is said together.
 *
 * Before 4.14 GTK has no announcements. But a reader speaks a new description of what has the
 * focus, so a board's cursor takes the news as that. */
void mw_announce(gpointer widget, const char *news);
