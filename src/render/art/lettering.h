/* The words and numbers that float over the board. */
#pragma once

#include "render/art/brush.h"
#include "render/scene.h"

/* The room that a label takes, in cells. */
MwPoint mw_label_size(MwLabelKind kind);

/* At its full size around the origin, in cells. */
void mw_draw_label(cairo_t *cr, MwLabelKind kind, int64_t amount, const MwTint *tint);
