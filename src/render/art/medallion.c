#include "render/art/medallion.h"

#define RING_RADIUS 0.445
#define FACE_RADIUS 0.375

void mw_draw_medallion(cairo_t *cr, const MwTint *tint, double fraction) {
  mw_path_circle(cr, MW_ORIGIN, 0.5);
  mw_fill(cr, mw_fade(MW_INK_SHADOW, 0.6));
  mw_path_circle(cr, MW_ORIGIN, RING_RADIUS);
  mw_stroke(cr, mw_fade(tint->light, 0.18), 0.06);
  if (fraction > 0) {
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, RING_RADIUS, -G_PI_2, -G_PI_2 + 2 * G_PI * fraction);
    mw_stroke(cr, mw_shade(tint, 0.7), 0.06);
  }
  mw_path_circle(cr, MW_ORIGIN, FACE_RADIUS);
  mw_fill_down(cr, -FACE_RADIUS, FACE_RADIUS, mw_shade(tint, 0), mw_shade(tint, -0.9));
  mw_stroke(cr, mw_fade(tint->light, 0.5), 0.015);
  mw_path_oval(cr, (MwPoint){0, -0.2}, 0.52, 0.3, 0);
  mw_fill_down(cr, -0.35, -0.05, mw_fade(MW_INK_WHITE, 0.35), mw_fade(MW_INK_WHITE, 0));
  cairo_new_path(cr);
}
