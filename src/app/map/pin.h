/* The pin that marks the current level. It walks the path when the player has come further. */
#pragma once

#include "app/boilerplate.h"

typedef struct MwPin MwPin;

MwPin *mw_pin_new(GtkWidget *map);
void mw_pin_free(MwPin *pin);

void mw_pin_place(MwPin *pin, guint position);

/* `zoom` and `left` are as for mw_strips_snapshot(). */
void mw_pin_snapshot(MwPin *pin, GtkSnapshot *snapshot, double zoom, int left);
