/* Keeping a control in sight. */
#pragma once

#include <gtk/gtk.h>

/* Scrolls the viewports that the widget is in, no further than it must. This stands in for
 * GtkViewport:scroll-to-focus, which also chases the rows of a drop-down's popover and so pulls the
 * panel away from under the pointer. */
void mw_scroll_into_view(GtkWidget *widget);
