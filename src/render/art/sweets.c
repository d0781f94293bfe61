/* The blockers that are made of licorice and chocolate. */
#include "render/art/sprites.h"

static void path_spiral(cairo_t *cr, MwPoint center) {
  const int steps = 96;
  const double turns = 2.25, radius = 0.36;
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
  mw_fill_down(cr, -0.4, 0.4, MW_INK_WHITE, mw_shade(tint, 1));
  path_spiral(cr, MW_ORIGIN);
  mw_stroke(cr, tint->deep, 0.108);
  path_spiral(cr, (MwPoint){-0.004, -0.008});
  mw_stroke(cr, tint->base, 0.062);
  path_spiral(cr, (MwPoint){-0.008, -0.016});
  mw_stroke(cr, mw_fade(tint->light, 0.35), 0.014);
  mw_path_oval(cr, (MwPoint){-0.09, -0.2}, 0.5, 0.28, -0.4);
  mw_fill_down(cr, -0.36, -0.02, mw_fade(MW_INK_WHITE, 0.28), mw_fade(MW_INK_WHITE, 0));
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

/* A bowl that is full to its brim, at the height `brim`. */
static void draw_bowl(cairo_t *cr, double brim, double width, const MwTint *filling) {
  double half = width / 2, depth = 0.06 + width * 0.24;
  cairo_new_path(cr);
  cairo_move_to(cr, -half, brim);
  cairo_curve_to(cr, -half * 0.9, brim + depth, half * 0.9, brim + depth, half, brim);
  cairo_close_path(cr);
  mw_emboss(cr, &mw_steel, 0.45);
  mw_path_oval(cr, (MwPoint){0, brim}, width, width * 0.2, 0);
  mw_stroke(cr, mw_edge_ink(&mw_gold), 0.06);
  mw_stroke(cr, mw_gold.base, 0.034);
  mw_fill_down(cr, brim - 0.06, brim + 0.06, filling->base, mw_shade(filling, 0.4));
}

/* A drop that flies away from `spout`. */
static void draw_spurt(cairo_t *cr, MwPoint spout, double lean, double length, const MwTint *tint) {
  const double radius = 0.052;
  cairo_save(cr);
  cairo_translate(cr, spout.x, spout.y);
  cairo_rotate(cr, lean);
  cairo_new_path(cr);
  cairo_move_to(cr, 0, -0.03);
  cairo_arc(cr, 0, radius - length, radius, 0.9 * G_PI, 2.1 * G_PI);
  cairo_close_path(cr);
  mw_emboss(cr, tint, 0.15);
  cairo_restore(cr);
}

/* It stands in a pale niche, since chocolate would be lost against the floor. */
void mw_draw_fountain(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const MwTint *tint = &look->tint;
  mw_path_tile(cr, 0.84, 0.2);
  mw_drop_shadow(cr, 0.4);
  mw_stroke(cr, mw_edge_ink(tint), 0.036);
  mw_fill_radial(cr, (MwPoint){0, -0.1}, 0.6, 0xfff9e8ff, 0xe8c48cff);
  draw_bowl(cr, 0.2, 0.72, tint);
  mw_path_box(cr, (MwPoint){0, 0.1}, 0.07, 0.2, 0.02);
  mw_emboss(cr, &mw_gold, 0.3);
  draw_bowl(cr, -0.08, 0.4, tint);
  for (int side = -1; side <= 1; side += 2) {
    cairo_new_path(cr);
    cairo_move_to(cr, side * 0.14, -0.08);
    cairo_curve_to(cr, side * 0.24, -0.08, side * 0.25, 0.04, side * 0.25, 0.19);
    mw_stroke(cr, tint->base, 0.075);
    mw_stroke(cr, mw_fade(tint->light, 0.7), 0.016);
  }
  for (int i = -1; i <= 1; i++)
    draw_spurt(cr, (MwPoint){0, -0.07}, i * 0.72, i ? 0.28 : 0.3, tint);
}
