/* What is laid over a board in play to tell the player something. */
#pragma once

#include "engine/swaps.h"
#include "render/viewport.h"

#include <cairo.h>

/* A two-headed arrow across the edge of each swap. */
void mw_draw_swap_cues(cairo_t *cr, const MwViewport *viewport, const MwSwaps *swaps);

/* A quiet outline, for a swap that nobody asked for. */
void mw_draw_idle_cue(cairo_t *cr, const MwViewport *viewport, MwMask swap);

/* A booster is armed: the board's rim glows, and all but its targets recede. */
void mw_draw_armed_cue(cairo_t *cr, const MwViewport *viewport, MwMask cells, MwMask targets);

/* Darkens the board. */
void mw_draw_veil(cairo_t *cr, const MwViewport *viewport, MwMask cells);
