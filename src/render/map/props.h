/* What stands in a landscape. Each is drawn with its foot at the origin, in the map's units. */
#pragma once

#include "render/map/vista.h"

/* `x` is where on the map it takes its colors from, and `variety` is from 0 to 1. */
typedef void MwProp(const MwVista *vista, double x, double variety);

MwProp mw_draw_tree, mw_draw_bush, mw_draw_flowers, mw_draw_rocks, mw_draw_crystals;
MwProp mw_draw_pond, mw_draw_cottage, mw_draw_windmill, mw_draw_castle;

void mw_draw_ground_shadow(cairo_t *cr, double width);

/* Lit from the upper left, with a darker edge. It keeps the path. */
void mw_fill_lit(cairo_t *cr, MwInk ink);
