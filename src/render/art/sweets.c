/* The blockers that are made of licorice and chocolate. */
#include "render/art/sprites.h"

static void path_spiral(cairo_t *cr, MwPoint center) {
  const int steps = 96;
  const double turns = 2.7, radius = 0.345;
  cairo_new_path(cr);
  for (int i = 0; i <= steps; i++) {
    double share = (double)i / steps;
    MwPoint point = mw_polar(center, 2 * G_PI * turns * share + 2.6, mw_lerp(0.015, radius, share));
    cairo_line_to(cr, point.x, point.y);
  }
}

void mw_draw_swirl(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const MwTint *tint = &look->tint;
  mw_path_circle(cr, MW_ORIGIN, 0.41);
  mw_drop_shadow(cr, 0.5);
  mw_stroke(cr, mw_edge_ink(tint), 0.04);
  mw_fill_down(cr, -0.4, 0.4, mw_shade(tint, 1.5), mw_shade(tint, 0.65));
  path_spiral(cr, MW_ORIGIN);
  mw_stroke(cr, tint->deep, 0.092);
  path_spiral(cr, (MwPoint){-0.004, -0.008});
  mw_stroke(cr, tint->base, 0.056);
  path_spiral(cr, (MwPoint){-0.008, -0.016});
  mw_stroke(cr, mw_fade(tint->light, 0.35), 0.014);
  mw_path_oval(cr, (MwPoint){-0.09, -0.2}, 0.5, 0.28, -0.4);
  mw_fill_down(cr, -0.36, -0.02, mw_fade(MW_INK_WHITE, 0.4), mw_fade(MW_INK_WHITE, 0));
}

static void draw_chunk(cairo_t *cr, MwPoint center, const MwTint *tint) {
  static const double slopes[] = {0.75, -0.45, -0.8, 0.35}; /* clockwise from the top */
  const double half = 0.185;
  MwPolygon foot = {4,
                    {{center.x - half, center.y - half},
                     {center.x + half, center.y - half},
                     {center.x + half, center.y + half},
                     {center.x - half, center.y + half}}};
  for (int i = 0; i < foot.n; i++) {
    mw_path_wedge(cr, &foot, center, i);
    mw_fill(cr, mw_shade(tint, slopes[i]));
  }
  mw_path_box(cr, center, 0.25, 0.25, 0.02);
  mw_fill_linear(cr, foot.corners[0], foot.corners[2], mw_shade(tint, 0.45), mw_shade(tint, -0.15));
  mw_draw_gleam(cr, (MwPoint){center.x - 0.065, center.y - 0.07}, 0.085, 0.4);
}

void mw_draw_chocolate(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  mw_path_tile(cr, 0.82, 0.07);
  mw_drop_shadow(cr, 0.45);
  mw_emboss(cr, &look->tint, -0.55);
  for (int i = 0; i < 4; i++)
    draw_chunk(cr, mw_polar(MW_ORIGIN, G_PI_4 + i * G_PI_2, 0.2 * G_SQRT2), &look->tint);
}

/* A dish, with chocolate running over it and down in streams. */
static void draw_tier(cairo_t *cr, double top, double width, const MwTint *tint) {
  for (int side = -1; side <= 1; side++) {
    double x = side * (width / 2 - 0.045);
    mw_path_line(cr, (MwPoint[]){{x, top + 0.06}, {x * 1.12, top + 0.24}}, 2);
    mw_stroke(cr, mw_edge_ink(tint), 0.1);
    mw_stroke(cr, mw_shade(tint, 0.25), 0.066);
  }
  mw_path_box(cr, (MwPoint){0, top + 0.05}, width, 0.13, 0.065);
  mw_emboss(cr, tint, 0.3);
  mw_path_line(cr, (MwPoint[]){{0.07 - width / 2, top + 0.025}, {0, top + 0.025}}, 2);
  mw_stroke(cr, mw_fade(MW_INK_WHITE, 0.55), 0.02);
}

void mw_draw_fountain(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  static const MwPolygon basin = {4, {{-.42, .21}, {.42, .21}, {.3, .41}, {-.3, .41}}};
  mw_path_tile(cr, 0.84, 0.2);
  mw_drop_shadow(cr, 0.4);
  mw_stroke(cr, mw_edge_ink(&look->tint), 0.036);
  mw_fill_radial(cr, (MwPoint){0, -0.1}, 0.6, 0xfff6dcff, 0xdfb578ff);
  mw_draw_bead(cr, (MwPoint){0, -0.33}, 0.06, &look->tint);
  mw_path_oval(cr, (MwPoint){0, 0.21}, 0.78, 0.14, 0);
  mw_emboss(cr, &look->tint, 0);
  draw_tier(cr, -0.06, 0.58, &look->tint);
  draw_tier(cr, -0.28, 0.32, &look->tint);
  mw_path_polygon(cr, &basin, 0.05);
  mw_emboss(cr, &mw_steel, 0.35);
  mw_path_box(cr, (MwPoint){0, 0.235}, 0.86, 0.06, 0.03);
  mw_emboss(cr, &mw_gold, 0.3);
}
