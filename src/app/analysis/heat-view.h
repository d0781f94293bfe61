/* Lays the heat view of cards.h on a board. */
#pragma once

#include "app/analysis/cards.h"
#include "app/editor/canvas/canvas.h"

/* It must lie over the canvas, and be as large. */
void mw_heat_view_follow(MwHeatView *self, MwCanvas *canvas);
