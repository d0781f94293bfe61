/* The boosters' pictures. */
#pragma once

#include "engine/booster.h"
#include "render/painter.h"

/* Like an icon, it fills the square whose top left corner is given. */
void mw_draw_booster(cairo_t *cr, MwPainter *painter, MwBooster booster, int x, int y, int size);

/* The hammer on the board, in cells: it is held at the origin, and has just struck this point. */
#define MW_HAMMER_TARGET ((MwPoint){-1.55, -0.25})
#define MW_HAMMER_REACH 2.15
void mw_draw_hammer(cairo_t *cr);
