/* Keeps GTK from losing a quick click.
 *
 * After a layout, GTK 4.8 makes up a motion with the buttons as they are by then. If the release of
 * a click is still in the queue, that motion has no button, and it cancels the click's gesture. */
#pragma once

#include <gtk/gtk.h>

/* In every window, dialog and popover that is shown from now on. */
void mw_guard_clicks(void);
