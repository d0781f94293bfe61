/* Keeps controls from doing what the user did not mean. */
#pragma once

#include <gtk/gtk.h>

/* For a spin button or a slider: neither the wheel nor an emptied field changes it. */
void mw_guard_number(GtkWidget *control);

/* Moves the focus, if it is in a widget that is about to go, to whatever comes next. GTK would send
 * it back to the start of the window. */
void mw_pass_focus_on(GtkWidget *widget);
