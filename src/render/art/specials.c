/* The things that explode. */
#include "render/art/facets.h"
#include "render/art/sprites.h"

/* The gem sits in a spiked setting, which points at the eight cells that it will hit. */
void mw_draw_wrapped(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const MwTint *tint = mw_gem_tint(look->color);
  MwPolygon spikes = mw_star_polygon(MW_ORIGIN, 8, 0.485, 0.37);
  for (int i = 2; i < spikes.n; i += 4)
    spikes.corners[i] = mw_between(MW_ORIGIN, spikes.corners[i], 1.12);
  mw_path_polygon(cr, &spikes, 0);
  mw_stroke(cr, mw_edge_ink(tint), 0.036);
  for (int i = 0; i < spikes.n; i++) {
    mw_path_wedge(cr, &spikes, MW_ORIGIN, i);
    mw_fill(cr, mw_shade(tint, i % 2 ? 0.7 : 0));
  }

  mw_path_circle(cr, MW_ORIGIN, 0.345);
  mw_stroke(cr, tint->deep, 0.064);
  mw_fill_radial(cr, MW_ORIGIN, 0.36, tint->deep, mw_mix(tint->deep, MW_INK_SHADOW, 0.7));
  mw_stroke(cr, MW_INK_WHITE, 0.034);

  cairo_scale(cr, 0.74, 0.74);
  mw_draw_piece(cr, look, scheme);
}

static void draw_rainbow_star(cairo_t *cr) {
  static const MwColor rainbow[] = {MW_RED,  MW_ORANGE, MW_YELLOW, MW_GREEN,
                                    MW_CYAN, MW_BLUE,   MW_PURPLE};
  MwPolygon star = mw_star_polygon(MW_ORIGIN, G_N_ELEMENTS(rainbow), 0.385, 0.24);
  for (int i = 0; i < star.n; i++) {
    const MwTint *tint = mw_gem_tint(rainbow[(i + 1) % star.n / 2]);
    double light = i % 2 ? 0.3 : -0.15;
    mw_path_wedge(cr, &star, MW_ORIGIN, i);
    mw_fill_radial(cr, MW_ORIGIN, 0.26, mw_shade(tint, light + 0.7), mw_shade(tint, light));
  }
}

void mw_draw_color_bomb(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  mw_path_circle(cr, MW_ORIGIN, 0.405);
  mw_drop_shadow(cr, 0.55);
  mw_stroke(cr, mw_gold.deep, 0.075);
  mw_stroke(cr, mw_shade(&mw_gold, 0.45), 0.04);
  mw_path_circle(cr, MW_ORIGIN, 0.39);
  mw_fill_radial(cr, (MwPoint){-0.1, -0.15}, 0.55, 0x45307aff, 0x0b0620ff);
  draw_rainbow_star(cr);

  mw_path_oval(cr, (MwPoint){-0.08, -0.18}, 0.52, 0.32, -0.4);
  mw_fill_down(cr, -0.36, 0, mw_fade(MW_INK_WHITE, 0.5), mw_fade(MW_INK_WHITE, 0));
  mw_draw_glow(cr, MW_ORIGIN, 0.17, MW_INK_WHITE);
  mw_draw_sparkle(cr, MW_ORIGIN, 0.2, MW_INK_WHITE);
}

static void draw_fuse(cairo_t *cr, MwPoint center, double radius) {
  const double angle = -0.3 * G_PI;
  MwPoint neck = mw_polar(center, angle, radius + 0.02);
  MwPoint tip = mw_polar(center, angle + 0.14, radius + 0.16);
  mw_path_line(cr, (MwPoint[]){center, mw_polar(center, angle, radius + 0.1), tip}, 3);
  mw_stroke(cr, mw_gold.deep, 0.06);
  mw_stroke(cr, mw_gold.light, 0.03);
  mw_draw_bead(cr, neck, 0.06, &mw_steel);
  mw_draw_glow(cr, tip, 0.13, mw_ember.base);
  mw_draw_sparkle(cr, tip, 0.13, mw_ember.light);
  mw_draw_sparkle(cr, tip, 0.07, MW_INK_WHITE);
}

/* A lit bomb. The big one is already bursting. */
void mw_draw_charge(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  static const MwTint shell = {0xff9a30ff, 0x1a1020ff, 0x7a7094ff};
  bool big = look->layers > 1;
  MwPoint center = {0, big ? 0.01 : 0.05};
  double radius = big ? 0.29 : 0.25;
  mw_draw_glow(cr, center, 0.45, mw_ember.base);
  if (big) {
    MwPolygon burst = mw_star_polygon(center, 12, 0.475, 0.34);
    mw_path_polygon(cr, &burst, 0.02);
    mw_stroke(cr, mw_ember.deep, 0.03);
    mw_fill_radial(cr, center, 0.45, mw_shade(&mw_ember, 2), mw_ember.base);
  }
  draw_fuse(cr, center, radius);
  mw_draw_bead(cr, center, radius * 0.92, &shell);
  mw_path_oval(cr, mw_polar(center, -0.72 * G_PI, radius * 0.55), radius * 0.55, radius * 0.28,
               -0.7);
  mw_fill(cr, mw_fade(MW_INK_WHITE, 0.7));
}
