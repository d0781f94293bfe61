/* What tells a thing from others of its shape: its layers, its emblem and its weakness. */
#pragma once

#include "engine/own-things.h"
#include "render/art/brush.h"

/* White, with an edge of the tint, in a square of side `size`. */
void mw_draw_emblem(cairo_t *cr, MwEmblem emblem, MwPoint center, double size, const MwTint *tint);

/* The same in relief, on a round seal of the tint that is `size` across. */
void mw_draw_seal(cairo_t *cr, MwEmblem emblem, MwPoint center, double size, const MwTint *tint);

/* A number on a dark coin. */
void mw_draw_count(cairo_t *cr, int count, MwPoint center, double radius, const MwTint *tint);

/* On the same coin, the one gem whose matches hurt a thing, or a burst for MW_HURT_BY_BLASTS. */
void mw_draw_weakness(cairo_t *cr, int hurt_by, MwPoint center, double radius, const MwTint *tint);

/* Beads side by side, to be counted at a glance. */
void mw_draw_pips(cairo_t *cr, int count, MwPoint center, double radius, const MwTint *tint);
