/* Light and debris, in cells. They are drawn anew in every frame, so they keep to flat inks: a
 * gradient costs many times as much. */
#pragma once

#include "render/art/brush.h"
#include "render/scene.h"

#include <cairo.h>

void mw_draw_effect(cairo_t *cr, const MwEffect *effect, const MwTint *tint);
void mw_draw_particle(cairo_t *cr, const MwParticle *particle, const MwTint *tint);
