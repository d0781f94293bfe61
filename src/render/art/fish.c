/* The fish. Its body is its color's gem, so that it keeps that silhouette. It faces right. */
#include "render/art/gems.h"
#include "render/art/sprites.h"

#define BODY_CENTER ((MwPoint){0.12, 0.02})
#define BODY_SCALE 0.8

/* A fan from its first corner. */
static void draw_fin(cairo_t *cr, const MwPolygon *fin, const MwTint *tint) {
  mw_path_polygon(cr, fin, 0.07);
  mw_drop_shadow(cr, 0.4);
  mw_stroke(cr, mw_edge_ink(tint), 0.04);
  mw_fill_radial(cr, fin->corners[0], 0.42, mw_shade(tint, -0.2), mw_shade(tint, 1.15));
  for (int i = 1; i + 1 < fin->n; i++) {
    MwPoint rim = mw_between(fin->corners[i], fin->corners[i + 1], 0.5);
    mw_path_line(cr, (MwPoint[]){fin->corners[0], mw_between(fin->corners[0], rim, 0.86)}, 2);
    mw_stroke(cr, mw_fade(tint->deep, 0.55), 0.018);
  }
}

static void draw_eye(cairo_t *cr, MwPoint center, const MwTint *tint) {
  mw_path_circle(cr, center, 0.092);
  mw_stroke(cr, mw_edge_ink(tint), 0.036);
  mw_fill(cr, MW_INK_WHITE);
  mw_path_circle(cr, (MwPoint){center.x + 0.02, center.y}, 0.054);
  mw_fill(cr, MW_INK_SHADOW);
  mw_path_circle(cr, (MwPoint){center.x + 0.004, center.y - 0.022}, 0.018);
  mw_fill(cr, MW_INK_WHITE);
}

void mw_draw_fish(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  /* clang-format off */
  static const MwPolygon fins[] = {
      {6, {{-.02, .03}, {-.47, .35}, {-.46, .16}, {-.37, .03}, {-.46, -.1}, {-.47, -.29}}},
      {4, {{.16, -.05}, {-.15, -.27}, {-.13, -.44}, {.14, -.37}}},
      {4, {{.14, .1}, {.1, .37}, {-.1, .44}, {-.1, .28}}}};
  /* clang-format on */
  const MwTint *tint = mw_gem_tint(look->color);
  for (guint i = 0; i < G_N_ELEMENTS(fins); i++)
    draw_fin(cr, &fins[i], tint);

  cairo_translate(cr, BODY_CENTER.x, BODY_CENTER.y);
  cairo_save(cr);
  cairo_scale(cr, BODY_SCALE, BODY_SCALE);
  mw_draw_piece(cr, look, scheme);
  cairo_restore(cr);

  /* The eye keeps clear of a random piece's question mark. */
  double level = mw_gem_cut(look->color).center.y;
  draw_eye(cr, (MwPoint){look->color == MW_NO_COLOR ? 0.2 : 0.13, level - 0.06}, tint);
  cairo_new_path(cr);
  cairo_arc(cr, 0.19, level + 0.04, 0.085, 0.3 * G_PI, 0.8 * G_PI);
  mw_stroke(cr, mw_edge_ink(tint), 0.028);
}
