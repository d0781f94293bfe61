/* A star that is hollow until it is earned, and then fills with a pop. */
#pragma once

#include "app/boilerplate.h"

GtkWidget *mw_star_new(int size);

/* The delay is in milliseconds. */
void mw_star_set_earned(GtkWidget *star, gboolean is_earned, guint delay);
