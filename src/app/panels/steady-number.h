/* Keeps a number from changing when the user did not mean it to. */
#pragma once

#include <gtk/gtk.h>

/* For a spin button or a slider: neither the wheel nor an emptied field changes it. */
void mw_number_keep_steady(GtkWidget *control);
