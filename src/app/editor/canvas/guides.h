/* Dashed lines over the board, in two tones so that they show on anything. */
#pragma once

#include "pack/reshape/symmetry.h"
#include "render/viewport.h"

#include <cairo.h>

/* A mirror's lines, or the middle that a rotation is about. */
void mw_draw_axes(cairo_t *cr, const MwViewport *viewport, MwSymmetry symmetry);

/* A paste is outlined more heavily. */
void mw_draw_selection(cairo_t *cr, const MwViewport *viewport, MwMask places, bool is_paste);
