/* The cake, from above, with a slice for each layer that is left. */
#include "render/art/sprites.h"

#define RADIUS 0.83
#define HEIGHT 0.13

static const MwTint sponge = {0x6b3510ff, 0xe8b061ff, 0xffedbdff};

static void draw_tray(cairo_t *cr, const MwTint *tint) {
  mw_path_tile(cr, 1.8, 0.26);
  mw_drop_shadow(cr, 0.45);
  mw_emboss(cr, &mw_gold, 0.2);
  mw_path_tile(cr, 1.68, 0.2);
  mw_stroke(cr, mw_gold.deep, 0.02);
  mw_fill_radial(cr, MW_ORIGIN, 1.1, tint->deep, mw_mix(tint->deep, MW_INK_SHADOW, 0.55));
  mw_path_circle(cr, (MwPoint){0, 0.04}, 0.72);
  mw_stroke(cr, mw_fade(tint->base, 0.35), 0.02);
  for (int i = 0; i < 4; i++)
    mw_draw_bead(cr, mw_polar(MW_ORIGIN, G_PI_4 + i * G_PI_2, 1.01), 0.045, &mw_gold);
}

/* Slices are numbered clockwise from the left, so the last to go is clear of the count. */
static double slice_angle(const MwLook *look, double slice) {
  return 2 * G_PI * slice / look->max_layers + G_PI;
}

static void path_slices(cairo_t *cr, const MwLook *look, int first, int count, double drop) {
  cairo_save(cr);
  cairo_translate(cr, 0, drop);
  cairo_scale(cr, 1, 0.94);
  cairo_new_path(cr);
  if (count < look->max_layers)
    cairo_move_to(cr, 0, 0);
  cairo_arc(cr, 0, 0, RADIUS, slice_angle(look, first), slice_angle(look, first + count));
  cairo_close_path(cr);
  cairo_restore(cr);
}

/* Sponge, filling, sponge. */
static void draw_sides(cairo_t *cr, const MwLook *look) {
  const int coats = 6;
  path_slices(cr, look, 0, look->layers, HEIGHT);
  mw_drop_shadow(cr, 0.5);
  for (int i = coats; i >= 0; i--) {
    path_slices(cr, look, 0, look->layers, HEIGHT * i / coats);
    mw_stroke(cr, mw_edge_ink(&sponge), 0.04);
  }
  for (int i = coats; i > 0; i--) {
    path_slices(cr, look, 0, look->layers, HEIGHT * i / coats);
    mw_fill(cr, i == 4 ? look->tint.deep : mw_shade(&sponge, 0.6 - 0.12 * i));
  }
}

static void draw_slice(cairo_t *cr, const MwLook *look, int slice) {
  const MwTint whipped = {mw_shade(&look->tint, -0.35), mw_shade(&look->tint, 1.3), MW_INK_WHITE};
  const int dollops = MAX(3, 24 / look->max_layers);
  double light = slice % 2 ? 0.15 : 0.5;
  path_slices(cr, look, slice, 1, 0);
  mw_fill_radial(cr, (MwPoint){-0.2, -0.3}, 1.2, mw_shade(&look->tint, light + 0.35),
                 mw_shade(&look->tint, light - 0.2));
  mw_stroke(cr, look->tint.deep, 0.024);
  for (int i = 0; i < dollops; i++) {
    MwPoint at = mw_polar(MW_ORIGIN, slice_angle(look, slice + (i + 0.5) / dollops), RADIUS - 0.1);
    mw_draw_bead(cr, (MwPoint){at.x, at.y * 0.94}, 0.066, &whipped);
  }
  MwPoint berry = mw_polar(MW_ORIGIN, slice_angle(look, slice + 0.5), 0.5);
  mw_draw_bead(cr, (MwPoint){berry.x, berry.y * 0.94}, 0.085, &mw_cherry);
}

/* One cell that is part of no whole cake: a torn lump and its crumbs. */
static void draw_leftover(cairo_t *cr, const MwLook *look) {
  /* clang-format off */
  static const MwPolygon lump = {10, {{-.4, -.4}, {.36, -.4}, {.22, -.24}, {.33, -.1}, {.1, -.02},
                                      {.14, .16}, {-.08, .13}, {-.14, .33}, {-.27, .22}, {-.4, .34}}};
  /* clang-format on */
  static const MwPoint crumbs[] = {{.34, .14}, {.27, .35}, {.06, .37}};
  cairo_save(cr);
  cairo_translate(cr, 0.02, 0.08);
  mw_path_polygon(cr, &lump, 0.02);
  mw_drop_shadow(cr, 0.45);
  mw_emboss(cr, &sponge, 0.1);
  cairo_restore(cr);
  mw_path_polygon(cr, &lump, 0.02);
  mw_emboss(cr, &look->tint, 0.4);
  mw_path_line(cr, (MwPoint[]){{.1, -.02}, {.02, -.14}, {.08, -.24}, {0, -.38}}, 4);
  mw_stroke(cr, look->tint.deep, 0.024);
  for (guint i = 0; i < G_N_ELEMENTS(crumbs); i++)
    mw_draw_bead(cr, crumbs[i], 0.035 + 0.012 * (i % 2), &sponge);
}

void mw_draw_cake(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  if (look->cols == 1) {
    draw_leftover(cr, look);
    return;
  }
  draw_tray(cr, &look->tint);
  cairo_translate(cr, 0, -HEIGHT / 2);
  draw_sides(cr, look);
  for (int slice = 0; slice < look->layers; slice++)
    draw_slice(cr, look, slice);
  mw_draw_bead(cr, MW_ORIGIN, 0.12, &mw_cherry);
}
