/* What lies over a piece and leaves it in sight. */
#include "render/art/sprites.h"

static void stroke_metal(cairo_t *cr, const MwTint *metal, double width) {
  mw_stroke(cr, metal->deep, width + 0.03);
  mw_stroke(cr, mw_shade(metal, 0.35), width);
  mw_stroke(cr, metal->light, width * 0.35);
}

/* Links seen from the front, joined by links seen from the side. */
static void draw_chain(cairo_t *cr, MwPoint from, MwPoint to, int links, const MwTint *metal) {
  double pitch = mw_distance(from, to) / (links - 1);
  cairo_save(cr);
  cairo_translate(cr, from.x, from.y);
  cairo_rotate(cr, mw_direction(from, to));
  for (int i = 0; i < links; i++) {
    mw_path_box(cr, (MwPoint){i * pitch, 0}, pitch * 0.68, 0.088, 0.044);
    stroke_metal(cr, metal, 0.032);
  }
  for (int i = 1; i < links; i++) {
    mw_path_line(cr, (MwPoint[]){{(i - 0.76) * pitch, 0}, {(i - 0.24) * pitch, 0}}, 2);
    stroke_metal(cr, metal, 0.038);
  }
  cairo_restore(cr);
}

static void draw_padlock(cairo_t *cr, MwPoint center, const MwLook *look) {
  const MwTint *body = look->is_own ? &look->tint : &mw_gold;
  mw_path_box(cr, (MwPoint){center.x, center.y - 0.08}, 0.16, 0.22, 0.08);
  stroke_metal(cr, &look->tint, 0.036);
  mw_path_box(cr, center, look->emblem ? 0.38 : 0.3, look->emblem ? 0.32 : 0.22, 0.05);
  mw_drop_shadow(cr, 0.4);
  mw_emboss(cr, body, 0.2);
  if (look->emblem)
    return;
  mw_path_circle(cr, (MwPoint){center.x, center.y - 0.02}, 0.034);
  mw_fill(cr, mw_steel.deep);
  mw_path_box(cr, (MwPoint){center.x, center.y + 0.025}, 0.03, 0.08, 0.01);
  mw_fill(cr, mw_steel.deep);
}

/* The chains cross low, to leave the content's face in sight. */
void mw_draw_lock(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  for (int side = -1; side <= 1; side += 2) {
    draw_chain(cr, (MwPoint){side * 0.405, -0.1}, (MwPoint){side * 0.13, 0.26}, 3, &look->tint);
    draw_chain(cr, (MwPoint){side * 0.39, 0.405}, (MwPoint){side * 0.16, 0.335}, 2, &look->tint);
  }
  draw_padlock(cr, (MwPoint){0, look->emblem ? 0.31 : 0.34}, look);
}

/* A block that is clear in the middle, with shreds of peel in its corners. */
void mw_draw_marmalade(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  static const struct {
    MwPoint at;
    double angle;
  } shreds[] = {{{.29, -.31}, 3.9}, {{-.31, .27}, 1.2}, {{.3, .27}, -0.3}, {{.02, .33}, 0.6}};
  const MwTint *tint = &look->tint;
  mw_path_tile(cr, 0.9, 0.22);
  mw_fill(cr, mw_fade(tint->base, 0.1));
  cairo_save(cr);
  cairo_clip_preserve(cr);
  mw_halo(cr, mw_fade(mw_shade(tint, -0.35), 0.7), 0.14);
  for (int i = 0; i < 2; i++) {
    mw_path_line(cr, (MwPoint[]){{-0.5, 0.3 + 0.2 * i}, {0.3 + 0.2 * i, -0.5}}, 2);
    mw_stroke(cr, mw_fade(tint->light, 0.22), i ? 0.035 : 0.11);
  }
  cairo_restore(cr);
  mw_path_tile(cr, 0.9, 0.22);
  mw_stroke(cr, mw_edge_ink(tint), 0.09);
  mw_stroke(cr, tint->base, 0.056);
  mw_stroke(cr, mw_fade(tint->light, 0.9), 0.02);
  for (guint i = 0; i < G_N_ELEMENTS(shreds); i++) {
    cairo_new_path(cr);
    cairo_arc(cr, shreds[i].at.x, shreds[i].at.y, 0.055, shreds[i].angle, shreds[i].angle + 2.2);
    mw_stroke(cr, mw_fade(tint->deep, 0.8), 0.05);
    mw_stroke(cr, tint->light, 0.026);
  }
  cairo_new_path(cr);
  cairo_arc(cr, -0.16, -0.16, 0.185, G_PI, 1.5 * G_PI);
  mw_stroke(cr, mw_fade(MW_INK_WHITE, 0.9), 0.05);
  mw_path_circle(cr, (MwPoint){-0.345, -0.06}, 0.025);
  mw_fill(cr, mw_fade(MW_INK_WHITE, 0.9));
}
