/* Keeps the keyboard's place when the control that has the focus goes away, such as the button that
 * removes its own row. GTK would drop the focus, or give it to the scrolled window around it all.
 */
#pragma once

#include <gtk/gtk.h>

/* The focus goes to the nearest control instead, unless the mouse was used last. */
void mw_keep_focus(GtkWindow *window);
