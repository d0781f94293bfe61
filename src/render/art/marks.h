/* Highlights over cells. */
#pragma once

#include "render/art/scheme.h"
#include "render/painter.h"

/* In cells. */
void mw_draw_mark(cairo_t *cr, MwMask cells, MwMark mark, const MwScheme *scheme);
void mw_draw_edge_mark(cairo_t *cr, MwCell a, MwCell b, MwMark mark, const MwScheme *scheme);
