/* What the pieces lie on. */
#pragma once

#include "engine/mask.h"
#include "render/art/scheme.h"

/* How far the rim and its shadow reach, in cells. */
#define MW_BOARD_MARGIN 0.35

/* The shadow, the rim and the checkered floor, in cells. It leaves the floor as the clip. */
void mw_draw_board(cairo_t *cr, MwMask places, const MwScheme *scheme);

/* The rim's shadow on the floor, and on any tiles that were laid there. */
void mw_draw_board_shade(cairo_t *cr, MwMask places);

void mw_draw_backdrop(cairo_t *cr, double width, double height, const MwScheme *scheme);
