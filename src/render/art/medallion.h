/* The face of a limit. */
#pragma once

#include "render/art/scheme.h"

/* It fills a square of side 1 around the origin. `fraction` of its ring is lit, clockwise from the
 * top. White text can be read on it. */
void mw_draw_medallion(cairo_t *cr, const MwTint *tint, double fraction);
