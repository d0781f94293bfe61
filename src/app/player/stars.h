/* A row of three stars, some of them earned. */
#pragma once

#include "app/boilerplate.h"

void mw_stars_fill(GtkBox *row, int size);
void mw_stars_show(GtkBox *row, int earned);
