/* The kinds of place that a board is made of. */
#include "render/art/sprites.h"

void mw_draw_empty_cell(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  mw_path_tile(cr, 0.86, 0.17);
  mw_stroke(cr, scheme->rim.deep, 0.03);
  mw_fill_down(cr, -0.43, 0.43, mw_shade(&scheme->rim, 0.7), scheme->rim.base);
  mw_path_tile(cr, 0.72, 0.11);
  mw_fill_down(cr, -0.36, -0.2, mw_mix(scheme->floor[0], MW_INK_SHADOW, 0.4), scheme->floor[1]);
}

void mw_draw_hole(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  MwInk ink = mw_mix(scheme->paper, scheme->text, MIN(0.6 * scheme->emphasis, 1));
  for (int lean = -1; lean <= 1; lean += 2) {
    mw_path_line(cr, (MwPoint[]){{lean * 0.13, -0.13}, {lean * -0.13, 0.13}}, 2);
    mw_stroke(cr, ink, 0.06);
  }
  /* Twelve dashes, one of them round each corner. */
  const double side = 0.78, rounding = 0.16, corner = G_PI_2 * rounding;
  const double dash = (side - 2 * rounding + corner) / 6;
  cairo_set_dash(cr, &dash, 1, (dash - corner) / 2);
  mw_path_tile(cr, side, rounding);
  mw_stroke(cr, ink, 0.05);
}

static void draw_brick(cairo_t *cr, MwPoint center, const MwTint *tint, double light) {
  const double width = 0.46, height = 0.29;
  mw_path_box(cr, center, width, height, 0.04);
  mw_fill_down(cr, center.y - height / 2, center.y + height / 2, mw_shade(tint, light + 0.8),
               mw_shade(tint, light - 0.5));
  mw_path_box(cr, center, width - 0.05, height - 0.06, 0.025);
  mw_fill_down(cr, center.y - height / 2, center.y + height / 2, mw_shade(tint, light + 0.2),
               mw_shade(tint, light - 0.05));
}

/* Pale masonry, akin to the board's rim, since it is part of the frame and not in play. */
void mw_draw_gap(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  mw_path_tile(cr, 1, 0.09);
  mw_fill(cr, scheme->masonry.deep);
  mw_path_tile(cr, 0.96, 0.08);
  cairo_clip(cr);
  for (int course = -1; course <= 1; course++)
    for (int half = course ? -1 : -2; half <= 2; half += 2)
      draw_brick(cr, (MwPoint){half * 0.2475, course * 0.33}, &scheme->masonry,
                 0.08 * ((half + course + 3) % 3 - 1));
}
