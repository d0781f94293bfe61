/* The star that a score earns. */
#include "render/art/scheme.h"
#include "render/painter.h"

#define STAR_CENTER ((MwPoint){0, 0.03})

/* Ridges run from the center to each point, and each has a lit and a shaded face. */
static void draw_ridges(cairo_t *cr, const MwPolygon *star) {
  for (int i = 0; i < star->n; i++) {
    double light = 0.2 - 0.5 * sin(mw_direction(mw_corner(star, i), mw_corner(star, i + 1)) - 1.1);
    mw_path_wedge(cr, star, STAR_CENTER, i);
    mw_fill_radial(cr, STAR_CENTER, 0.45, mw_shade(&mw_gold, light + 0.3),
                   mw_shade(&mw_gold, light - 0.1));
  }
}

void mw_draw_star(cairo_t *cr, double x, double y, double size, gboolean earned) {
  const MwInk gray = 0x868ba6ff;
  MwPolygon star = mw_star_polygon(STAR_CENTER, 5, 0.48, 0.245);
  if (size <= 0)
    return;
  cairo_save(cr);
  cairo_translate(cr, x + size / 2, y + size / 2);
  cairo_scale(cr, size, size);
  mw_path_polygon(cr, &star, 0.06);
  if (earned) {
    mw_drop_shadow(cr, 0.3);
    mw_stroke(cr, mw_shade(&mw_gold, -0.8), 0.05);
    mw_fill(cr, mw_gold.base);
    cairo_clip(cr);
    draw_ridges(cr, &star);
  } else {
    mw_fill(cr, mw_fade(gray, 0.25));
    mw_stroke(cr, mw_fade(gray, 0.7), 0.04);
  }
  cairo_new_path(cr);
  cairo_restore(cr);
}
