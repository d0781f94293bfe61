/* A spin button, a slider, a drop-down or a switch, as an int. */
#pragma once

#include <gtk/gtk.h>

int mw_control_get(gpointer control);
void mw_control_set(gpointer control, int value);

/* Leaves only the number, which the arrow keys and the wheel still step. */
void mw_spin_button_hide_steppers(gpointer spin_button);

/* Shows 0 as an empty field with this text in it, for a number whose 0 is no amount. */
void mw_spin_button_name_zero(gpointer spin_button, const char *name);
