/* The numbers of the rows and columns, counted from 0. They lie beside the board, and stay at the
 * edge when it is panned away. A click selects a line, and a right click offers its menu. */
#pragma once

#include "app/editor/canvas/canvas.h"

#define MW_TYPE_RULERS (mw_rulers_get_type())
G_DECLARE_FINAL_TYPE(MwRulers, mw_rulers, MW, RULERS, GtkWidget)

/* It must lie over the canvas, and be as large. */
void mw_rulers_follow(MwRulers *self, MwCanvas *canvas);

/* Where the number of a row or a column is. */
graphene_rect_t mw_rulers_get_area(MwRulers *self, MwAxis axis, int line);
