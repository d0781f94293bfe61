/* Keeps a number from being changed by accident. */
#pragma once

#include <gtk/gtk.h>

/* For a spin button or a slider. */
void mw_guard_number(GtkWidget *control);
