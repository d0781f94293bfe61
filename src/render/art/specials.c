/* The things that explode. */
#include "render/art/facets.h"
#include "render/art/sprites.h"

/* The gem sits in a spiked setting, which points at the eight cells that it will hit. */
void mw_draw_wrapped(cairo_t *cr, MwItem item, const MwScheme *scheme) {
  const MwTint *tint = mw_gem_tint(item.color);
  MwPolygon spikes = mw_star_polygon(MW_ORIGIN, 8, 0.49, 0.36);
  for (int i = 2; i < spikes.n; i += 4)
    spikes.corners[i] = mw_between(MW_ORIGIN, spikes.corners[i], 1.12);
  mw_path_polygon(cr, &spikes, 0.02);
  mw_stroke(cr, mw_mix(tint->deep, MW_INK_SHADOW, 0.35), 0.036);
  mw_fill_radial(cr, MW_ORIGIN, 0.52, mw_shade(tint, -1), mw_shade(tint, 0.7));

  mw_path_circle(cr, MW_ORIGIN, 0.345);
  mw_halo(cr, tint->light, 0.07);
  mw_fill_radial(cr, MW_ORIGIN, 0.36, tint->deep, mw_mix(tint->deep, MW_INK_SHADOW, 0.7));
  mw_stroke(cr, MW_INK_WHITE, 0.034);

  cairo_scale(cr, 0.74, 0.74);
  mw_draw_piece(cr, item, scheme);
}

static void draw_rainbow_star(cairo_t *cr) {
  static const MwColor rainbow[] = {MW_RED,  MW_ORANGE, MW_YELLOW, MW_GREEN,
                                    MW_CYAN, MW_BLUE,   MW_PURPLE};
  MwPolygon star = mw_star_polygon(MW_ORIGIN, G_N_ELEMENTS(rainbow), 0.385, 0.24);
  for (int i = 0; i < star.n; i++) {
    const MwTint *tint = mw_gem_tint(rainbow[(i + 1) % star.n / 2]);
    double light = i % 2 ? 0.3 : -0.15;
    MwPolygon facet = {3, {MW_ORIGIN, mw_corner(&star, i), mw_corner(&star, i + 1)}};
    mw_path_polygon(cr, &facet, 0);
    mw_fill_radial(cr, MW_ORIGIN, 0.26, mw_shade(tint, light + 0.7), mw_shade(tint, light));
  }
}

void mw_draw_color_bomb(cairo_t *cr, MwItem item, const MwScheme *scheme) {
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

static void draw_flames(cairo_t *cr, int tongues, double radius, double light) {
  MwPolygon flames = mw_star_polygon(MW_ORIGIN, tongues, radius, radius * 0.66);
  mw_path_polygon(cr, &flames, 0.02);
  mw_stroke(cr, mw_shade(&mw_ember, light - 0.9), 0.03);
  mw_fill_radial(cr, MW_ORIGIN, radius, mw_shade(&mw_ember, light + 1.3),
                 mw_shade(&mw_ember, light - 0.1));
}

void mw_draw_charge(cairo_t *cr, MwItem item, const MwScheme *scheme) {
  static const MwTint shell = {0x12060aff, 0x24101cff, 0x8a5560ff};
  bool big = item.layers > 1;
  double core = big ? 0.22 : 0.18;
  mw_draw_glow(cr, MW_ORIGIN, 0.5, mw_ember.base);
  if (big)
    draw_flames(cr, 12, 0.49, -0.2);
  draw_flames(cr, big ? 12 : 8, 0.38, 0.3);
  mw_draw_bead(cr, MW_ORIGIN, core, &shell);
  mw_draw_glow(cr, MW_ORIGIN, core, mw_ember.base);
  mw_draw_sparkle(cr, MW_ORIGIN, core * 0.85, mw_shade(&mw_ember, 1.5));
}
