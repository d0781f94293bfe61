/* What the pieces lie on. */
#pragma once

#include "engine/mask.h"
#include "render/art/scheme.h"

/* How far the rim and its shadow reach, in cells. */
#define MW_BOARD_MARGIN 0.35

/* The shadow, the rim and the checkered floor, in cells. */
void mw_draw_board(cairo_t *cr, MwMask places, const MwScheme *scheme);

void mw_draw_backdrop(cairo_t *cr, double width, double height, const MwScheme *scheme);
