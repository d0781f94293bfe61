/* One frame of an effect. Private to the files that draw effects. */
#pragma once

#include "render/art/brush.h"

typedef struct {
  MwPoint target; /* `to`, on the board */
  const MwTint *tint;
  double progress;
  double length;   /* from `from` to `to` */
  double traveled; /* from 0 to 1 */
  double strength; /* 1 until it has arrived, then down to 0 */
} MwMoment;

/* Rises fast and sinks slowly. It is never quite 0, which Cairo cannot scale by. */
static inline double mw_swell(const MwMoment *moment) {
  return MAX(sin(sqrt(moment->progress) * G_PI), 0.01);
}

/* Each effect is drawn with `from` at the origin and `to` to the right. */
typedef void MwEffectFunc(cairo_t *cr, const MwMoment *moment);

/* matter.c */
MwEffectFunc mw_draw_unwinding, mw_draw_splash, mw_draw_ooze, mw_draw_explosion, mw_draw_puff;
