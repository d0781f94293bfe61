/* Selecting levels with the pointer and the keyboard, as in a file manager. */
#pragma once

#include "app/pack/level-area.h"

/* Shows a menu for the selection, at a part of the area. */
typedef void (*MwMenuFunc)(gpointer data, const GdkRectangle *at);

void mw_picking_add(MwLevelArea *area, MwMenuFunc show_menu, gpointer data);
