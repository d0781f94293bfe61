/* What lies behind a game. It is one picture, of which each widget draws its own part: as a
 * layer under the board, the software renderer would copy it all once more in every frame. */
#pragma once

#include "app/widgets/drawing.h"

/* Draws its part and nothing else. */
#define MW_TYPE_BACKDROP (mw_backdrop_get_type())
G_DECLARE_FINAL_TYPE(MwBackdrop, mw_backdrop, MW, BACKDROP, MwDrawing)

/* The picture spans the arena that the widget is in. */
void mw_backdrop_draw_part(MwDrawing *drawing, MwPainter *painter, cairo_t *cr);
