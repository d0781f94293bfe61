#include "render/art/badges.h"

#include "render/art/gems.h"
#include "render/art/scheme.h"
#include "render/art/text.h"

/* Each emblem adds itself to an empty path, in the square of side 1 around the origin. What it
 * draws counterclockwise is a hole. */

static void add_circle(cairo_t *cr, MwPoint center, double radius) {
  cairo_new_sub_path(cr);
  cairo_arc(cr, center.x, center.y, radius, 0, 2 * G_PI);
}

static void add_hole(cairo_t *cr, MwPoint center, double radius) {
  cairo_new_sub_path(cr);
  cairo_arc_negative(cr, center.x, center.y, radius, 2 * G_PI, 0);
}

static void path_star(cairo_t *cr) {
  MwPolygon star = mw_star_polygon((MwPoint){0, 0.04}, 5, 0.56, 0.24);
  mw_path_polygon(cr, &star, 0.04);
}

static void path_heart(cairo_t *cr) {
  cairo_arc(cr, -0.24, -0.17, 0.26, 0.78 * G_PI, 1.88 * G_PI);
  cairo_arc(cr, 0.24, -0.17, 0.26, 1.12 * G_PI, 2.22 * G_PI);
  cairo_line_to(cr, 0, 0.47);
  cairo_close_path(cr);
}

static void path_leaf(cairo_t *cr) {
  cairo_move_to(cr, 0.47, -0.47);
  cairo_curve_to(cr, 0.52, 0.15, 0.2, 0.5, -0.28, 0.36);
  cairo_line_to(cr, 0.16, -0.16);
  cairo_line_to(cr, -0.42, 0.34);
  cairo_curve_to(cr, -0.52, -0.2, -0.15, -0.5, 0.47, -0.47);
  cairo_close_path(cr);
}

static void path_drop(cairo_t *cr) {
  cairo_move_to(cr, 0, -0.54);
  cairo_arc(cr, 0, 0.17, 0.34, -0.17 * G_PI, 1.17 * G_PI);
  cairo_close_path(cr);
}

static void path_bolt(cairo_t *cr) {
  static const MwPolygon bolt = {
      6, {{.22, -.56}, {.1, -.12}, {.4, -.12}, {-.22, .56}, {-.1, .12}, {-.4, .12}}};
  mw_path_polygon(cr, &bolt, 0.02);
}

static void path_moon(cairo_t *cr) {
  cairo_arc(cr, 0, 0, 0.49, 0.12 * G_PI, 1.5 * G_PI);
  cairo_curve_to(cr, -0.32, -0.1, 0, 0.36, 0.456, 0.18);
  cairo_close_path(cr);
}

static void path_crown(cairo_t *cr) {
  static const MwPolygon crown = {
      7, {{-.52, -.32}, {-.24, 0}, {0, -.44}, {.24, 0}, {.52, -.32}, {.42, .4}, {-.42, .4}}};
  mw_path_polygon(cr, &crown, 0.03);
}

static void path_key(cairo_t *cr) {
  static const MwPolygon blade = {8,
                                  {{-.1, -.09},
                                   {.56, -.09},
                                   {.56, .3},
                                   {.42, .3},
                                   {.42, .18},
                                   {.22, .3},
                                   {.22, .09},
                                   {-.1, .09}}};
  cairo_rotate(cr, G_PI_4);
  mw_path_polygon(cr, &blade, 0.02);
  add_circle(cr, (MwPoint){-0.3, 0}, 0.29);
  add_hole(cr, (MwPoint){-0.32, 0}, 0.12);
}

static void path_flower(cairo_t *cr) {
  const int petals = 6;
  for (int i = 0; i < petals; i++)
    add_circle(cr, mw_polar(MW_ORIGIN, 2 * G_PI * i / petals + G_PI_2, 0.36), 0.155);
  add_circle(cr, MW_ORIGIN, 0.14);
}

static void path_diamond(cairo_t *cr) {
  static const MwPolygon diamond = {4, {{0, -.54}, {.42, 0}, {0, .54}, {-.42, 0}}};
  mw_path_polygon(cr, &diamond, 0.03);
}

static void path_ring(cairo_t *cr) {
  add_circle(cr, MW_ORIGIN, 0.48);
  add_hole(cr, MW_ORIGIN, 0.28);
}

static void path_emblem(cairo_t *cr, MwEmblem emblem, MwPoint center, double size) {
  static void (*const paths[MW_N_EMBLEMS])(cairo_t *) = {
      [MW_EMBLEM_STAR] = path_star,     [MW_EMBLEM_HEART] = path_heart,
      [MW_EMBLEM_LEAF] = path_leaf,     [MW_EMBLEM_DROP] = path_drop,
      [MW_EMBLEM_BOLT] = path_bolt,     [MW_EMBLEM_MOON] = path_moon,
      [MW_EMBLEM_CROWN] = path_crown,   [MW_EMBLEM_KEY] = path_key,
      [MW_EMBLEM_FLOWER] = path_flower, [MW_EMBLEM_DIAMOND] = path_diamond,
      [MW_EMBLEM_RING] = path_ring,
  };
  cairo_save(cr);
  cairo_translate(cr, center.x, center.y);
  cairo_scale(cr, size, size);
  cairo_new_path(cr);
  paths[emblem](cr);
  cairo_restore(cr);
}

void mw_draw_emblem(cairo_t *cr, MwEmblem emblem, MwPoint center, double size, const MwTint *tint) {
  if (emblem == MW_EMBLEM_NONE)
    return;
  path_emblem(cr, emblem, center, size);
  mw_stroke(cr, mw_mix(tint->deep, MW_INK_SHADOW, 0.55), size * 0.2);
  mw_fill_down(cr, center.y - size / 2, center.y + size / 2, MW_INK_WHITE, mw_shade(tint, 1.5));
}

void mw_draw_seal(cairo_t *cr, MwEmblem emblem, MwPoint center, double size, const MwTint *tint) {
  if (emblem == MW_EMBLEM_NONE)
    return;
  double top = center.y - size / 2, bottom = center.y + size / 2;
  mw_path_circle(cr, center, size / 2);
  mw_drop_shadow(cr, 0.35);
  mw_stroke(cr, mw_edge_ink(tint), size * 0.05);
  mw_fill_down(cr, top, bottom, mw_shade(tint, 1.6), mw_shade(tint, 0.1));
  mw_path_circle(cr, center, size * 0.42);
  mw_fill_down(cr, top, bottom, mw_mix(tint->deep, MW_INK_SHADOW, 0.5), mw_shade(tint, -0.6));
  path_emblem(cr, emblem, center, size * 0.58);
  mw_drop_shadow(cr, 0.3);
  mw_fill_down(cr, top, bottom, MW_INK_WHITE, mw_shade(tint, 0.9));
}

static void draw_coin(cairo_t *cr, MwPoint center, double radius, const MwTint *tint) {
  mw_path_circle(cr, center, radius);
  mw_stroke(cr, mw_edge_ink(tint), radius * 0.4);
  mw_stroke(cr, tint->light, radius * 0.2);
  mw_fill(cr, mw_mix(tint->deep, MW_INK_SHADOW, 0.7));
}

void mw_draw_count(cairo_t *cr, int count, MwPoint center, double radius, const MwTint *tint) {
  draw_coin(cr, center, radius, tint);
  mw_draw_number(cr, count, center, radius * 1.4, radius * 1.46, MW_INK_WHITE);
}

static void draw_burst(cairo_t *cr) {
  MwPolygon burst = mw_star_polygon(MW_ORIGIN, 8, 0.54, 0.26);
  mw_path_polygon(cr, &burst, 0);
  mw_fill_radial(cr, MW_ORIGIN, 0.5, MW_INK_WHITE, mw_shade(&mw_ember, 0.3));
}

/* Flat, since facets this small would only blur its shape. */
static void draw_plain_gem(cairo_t *cr, MwColor color) {
  MwCut cut = mw_gem_cut(color);
  const MwTint *tint = mw_gem_tint(color);
  mw_path_cut(cr, &cut);
  mw_fill_down(cr, -0.4, 0.4, mw_shade(tint, 0.6), tint->base);
}

void mw_draw_weakness(cairo_t *cr, int hurt_by, MwPoint center, double radius, const MwTint *tint) {
  draw_coin(cr, center, radius, tint);
  cairo_save(cr);
  cairo_translate(cr, center.x, center.y);
  cairo_scale(cr, 1.9 * radius, 1.9 * radius);
  if (hurt_by == MW_HURT_BY_BLASTS)
    draw_burst(cr);
  else
    draw_plain_gem(cr, hurt_by);
  cairo_restore(cr);
}

void mw_draw_pips(cairo_t *cr, int count, MwPoint center, double radius, const MwTint *tint) {
  for (int i = 0; i < count; i++)
    mw_draw_bead(cr, (MwPoint){center.x + (i - (count - 1) / 2.0) * radius * 2.9, center.y}, radius,
                 tint);
}
