/* A spin button, a slider, a drop-down or a switch, as an int. */
#pragma once

#include <gtk/gtk.h>

int mw_control_get(gpointer control);
void mw_control_set(gpointer control, int value);
