/* What is laid over a board in play to tell the player something. */
#pragma once

#include "engine/swaps.h"
#include "render/viewport.h"

#include <cairo.h>

/* A two-headed arrow across the edge of each swap. */
void mw_draw_swap_cues(cairo_t *cr, const MwViewport *viewport, const MwSwaps *swaps);
