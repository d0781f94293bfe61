/* The ingredient: two cherries on a stalk. */
#include "render/art/sprites.h"

#define FORK ((MwPoint){0.04, -0.39})

static void draw_cherry(cairo_t *cr, MwPoint center, double radius, const MwTint *tint,
                        double light) {
  MwPoint shine = {center.x - 0.35 * radius, center.y - 0.4 * radius};
  mw_path_oval(cr, center, 2.06 * radius, 1.94 * radius, 0);
  mw_drop_shadow(cr, 0.5);
  mw_stroke(cr, mw_edge_ink(tint), 0.04);
  mw_fill_radial(cr, shine, 1.6 * radius, mw_shade(tint, light + 0.55),
                 mw_shade(tint, light - 0.5));
  cairo_new_path(cr);
  cairo_arc(cr, center.x, center.y, radius * 0.8, 0.05 * G_PI, 0.5 * G_PI);
  mw_stroke(cr, mw_fade(tint->light, 0.55), 0.026);
  mw_draw_gleam(cr, mw_between(center, shine, 1.25), radius * 0.6, 0.9);

  const MwTint *green = mw_gem_tint(MW_GREEN);
  MwPoint dimple = {center.x, center.y - 0.7 * radius};
  mw_path_oval(cr, dimple, radius * 0.55, radius * 0.22, 0);
  mw_fill(cr, mw_fade(tint->deep, 0.8));
  cairo_new_path(cr);
  cairo_move_to(cr, dimple.x, dimple.y);
  cairo_curve_to(cr, dimple.x, dimple.y - 0.16, (dimple.x + FORK.x) / 2, FORK.y + 0.08, FORK.x,
                 FORK.y);
  mw_stroke(cr, mw_edge_ink(green), 0.07);
  mw_stroke(cr, mw_shade(green, 0.6), 0.036);
}

static void draw_leaf(cairo_t *cr) {
  const MwTint *green = mw_gem_tint(MW_GREEN);
  MwPoint tip = {-0.41, -0.25};
  cairo_new_path(cr);
  cairo_move_to(cr, FORK.x, FORK.y);
  cairo_curve_to(cr, -0.14, -0.52, -0.34, -0.44, tip.x, tip.y);
  cairo_curve_to(cr, -0.24, -0.17, -0.04, -0.2, FORK.x, FORK.y);
  mw_emboss(cr, green, 0.3);
  mw_path_line(cr, (MwPoint[]){FORK, mw_between(FORK, tip, 0.75)}, 2);
  mw_stroke(cr, mw_fade(green->deep, 0.7), 0.018);
}

void mw_draw_ingredient(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  draw_cherry(cr, (MwPoint){0.24, 0.09}, 0.2, &look->tint, -0.1);
  draw_cherry(cr, (MwPoint){-0.15, 0.17}, 0.255, &look->tint, 0.1);
  draw_leaf(cr);
}
