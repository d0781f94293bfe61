/* What points out a swap, over a board that is already drawn. A swap goes from `a` into `b`. */
#pragma once

#include "engine/direction.h"
#include "engine/mask.h"
#include "render/viewport.h"

#include <cairo.h>

/* Dims those of a board's `cells` that are not `lit`, so lightly that they can still be read. */
void mw_draw_spotlight(cairo_t *cr, const MwViewport *viewport, MwMask cells, MwMask lit,
                       double strength);

void mw_draw_swap_frame(cairo_t *cr, const MwViewport *viewport, MwEdge swap);

/* It goes through one beckoning motion as `phase` rises by 1, and rests at whole numbers. */
void mw_draw_swap_arrow(cairo_t *cr, const MwViewport *viewport, MwEdge swap, double phase);

/* Small enough to stand on every legal swap at once. */
void mw_draw_swap_dot(cairo_t *cr, const MwViewport *viewport, MwEdge swap);
