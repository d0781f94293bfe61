/* What stands in the player's way. Each leaves the cell's edge free, so that jelly shows. */
#include "render/art/facets.h"
#include "render/art/sprites.h"

static void draw_crack(cairo_t *cr, const MwPoint points[4], const MwTint *tint) {
  cairo_save(cr);
  cairo_translate(cr, 0.008, 0.012);
  mw_path_line(cr, points, 4);
  mw_stroke(cr, mw_fade(tint->light, 0.7), 0.016);
  cairo_restore(cr);
  mw_path_line(cr, points, 4);
  mw_stroke(cr, mw_fade(tint->deep, 0.7), 0.018);
}

void mw_draw_stone(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  /* clang-format off */
  static const MwCut boulder = {
      {9, {{-.27, -.40}, {.12, -.43}, {.37, -.32}, {.43, .06}, {.39, .33}, {.22, .41}, {-.28, .41},
           {-.43, .24}, {-.42, -.19}}},
      .center = {-0.04, -0.08}, .table = 0.62, .rounding = 0.06};
  /* clang-format on */
  static const MwPoint pits[] = {{-.17, -.16}, {-.1, -.22}, {-.18, .08}, {.27, .2}, {-.08, .31}};
  mw_draw_cut(cr, &boulder, &mw_granite, 0);
  draw_crack(cr, (MwPoint[]){{.2, -.37}, {.09, -.2}, {.14, -.09}, {.03, .05}}, &mw_granite);
  for (guint i = 0; i < G_N_ELEMENTS(pits); i++) {
    mw_path_oval(cr, pits[i], i % 2 ? 0.035 : 0.055, 0.032, -0.4);
    mw_fill(cr, mw_fade(mw_granite.deep, 0.4));
  }
}

#define FROSTING_SIDE 0.8
#define FROSTING_ROUNDING 0.15

/* A cap that has run down the block, further the thicker it is. */
static void draw_icing(cairo_t *cr, double depth) {
  static const double drips[] = {0.1, 0.04, 0.075, 0.03, 0.11};
  const int n_drips = G_N_ELEMENTS(drips);
  double width = FROSTING_SIDE / n_drips, edge = depth - FROSTING_SIDE / 2;
  cairo_new_path(cr);
  cairo_move_to(cr, -0.5, -0.5);
  cairo_line_to(cr, -0.5, edge);
  for (int i = 0; i < n_drips; i++) {
    double x = i * width - FROSTING_SIDE / 2, tip = edge + drips[i];
    cairo_curve_to(cr, x + width * 0.3, edge, x + width * 0.1, tip, x + width * 0.5, tip);
    cairo_curve_to(cr, x + width * 0.9, tip, x + width * 0.7, edge, x + width, edge);
  }
  cairo_line_to(cr, 0.5, -0.5);
  mw_drop_shadow(cr, 0.12);
  mw_fill_down(cr, edge - 0.08, edge + 0.14, MW_INK_WHITE, mw_shade(&mw_ice, 0.75));
}

/* A sugar pearl for each layer, laid out as on a die. */
static void draw_pearls(cairo_t *cr, int count) {
  static const MwPoint corners[] = {{-.19, .24}, {.19, -.04}, {-.19, -.04}, {.19, .24}};
  const MwTint pearl = {mw_ice.deep, 0xd6e9f8ff, MW_INK_WHITE};
  for (int i = 0; i < count - count % 2; i++)
    mw_draw_bead(cr, corners[i], 0.076, &pearl);
  if (count % 2)
    mw_draw_bead(cr, (MwPoint){0, 0.1}, 0.076, &pearl);
}

void mw_draw_frosting(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  double light = 0.95 - 0.34 * look->layers;
  mw_path_tile(cr, FROSTING_SIDE, FROSTING_ROUNDING);
  mw_drop_shadow(cr, 0.4);
  mw_stroke(cr, mw_mix(mw_ice.deep, MW_INK_SHADOW, 0.3), 0.036);
  mw_fill_down(cr, -0.4, 0.4, mw_shade(&mw_ice, light), mw_shade(&mw_ice, light - 0.45));
  cairo_clip(cr);
  mw_path_box(cr, (MwPoint){0, -0.05}, FROSTING_SIDE - 0.08, FROSTING_SIDE, 0.12);
  mw_fill_down(cr, -0.3, 0.4, mw_shade(&mw_ice, light - 0.1), mw_shade(&mw_ice, light + 0.15));
  mw_stroke(cr, mw_fade(MW_INK_WHITE, 0.35), 0.014);
  if (look->layers == 1) {
    draw_crack(cr, (MwPoint[]){{.4, -.14}, {.26, -.06}, {.25, .06}, {.16, .12}}, &mw_ice);
    draw_crack(cr, (MwPoint[]){{-.26, .4}, {-.19, .26}, {-.26, .15}, {-.2, .02}}, &mw_ice);
  }
  draw_icing(cr, 0.07 + 0.022 * look->layers);
  draw_pearls(cr, look->layers);
}

/* One layer is a pale film, and two are a deep slab in a bright frame. */
void mw_draw_jelly(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const MwTint *pink = &mw_jelly_pink;
  bool thick = look->layers > 1;
  mw_path_tile(cr, 0.95, 0.15);
  if (thick)
    mw_fill_down(cr, -0.5, 0.5, mw_shade(pink, -0.25), mw_shade(pink, -0.7));
  else
    mw_fill_down(cr, -0.5, 0.5, mw_fade(mw_shade(pink, 0.85), 0.88),
                 mw_fade(mw_shade(pink, 0.45), 0.85));
  mw_stroke(cr, mw_shade(pink, thick ? -0.6 : 0.55), 0.02);
  if (thick) {
    mw_path_tile(cr, 0.89, 0.125);
    mw_stroke(cr, mw_shade(pink, 0.55), 0.04);
  }
  mw_path_box(cr, (MwPoint){0, -0.24}, 0.82, 0.36, 0.1);
  mw_fill_down(cr, -0.42, -0.08, mw_fade(MW_INK_WHITE, 0.35), mw_fade(MW_INK_WHITE, 0));
  mw_path_oval(cr, (MwPoint){-0.35, -0.36}, 0.13, 0.06, -G_PI_4);
  mw_fill(cr, mw_fade(MW_INK_WHITE, 0.85));
  mw_path_circle(cr, (MwPoint){0.36, 0.36}, 0.026);
  mw_fill(cr, mw_fade(MW_INK_WHITE, 0.5));
}

static void stroke_steel(cairo_t *cr, double width) {
  mw_stroke(cr, mw_steel.deep, width + 0.03);
  mw_stroke(cr, mw_shade(&mw_steel, 0.35), width);
  mw_stroke(cr, mw_steel.light, width * 0.35);
}

/* Links seen from the front, joined by links seen from the side. */
static void draw_chain(cairo_t *cr, MwPoint from, MwPoint to, int links) {
  double pitch = mw_distance(from, to) / (links - 1);
  cairo_save(cr);
  cairo_translate(cr, from.x, from.y);
  cairo_rotate(cr, mw_direction(from, to));
  for (int i = 0; i < links; i++) {
    mw_path_box(cr, (MwPoint){i * pitch, 0}, pitch * 0.68, 0.088, 0.044);
    stroke_steel(cr, 0.032);
  }
  for (int i = 1; i < links; i++) {
    mw_path_line(cr, (MwPoint[]){{(i - 0.76) * pitch, 0}, {(i - 0.24) * pitch, 0}}, 2);
    stroke_steel(cr, 0.038);
  }
  cairo_restore(cr);
}

static void draw_padlock(cairo_t *cr, MwPoint center) {
  mw_path_box(cr, (MwPoint){center.x, center.y - 0.1}, 0.16, 0.22, 0.08);
  stroke_steel(cr, 0.036);
  mw_path_box(cr, center, 0.3, 0.22, 0.05);
  mw_drop_shadow(cr, 0.4);
  mw_stroke(cr, mw_mix(mw_gold.deep, MW_INK_SHADOW, 0.5), 0.036);
  mw_fill_down(cr, center.y - 0.11, center.y + 0.11, mw_shade(&mw_gold, 0.8),
               mw_shade(&mw_gold, -0.25));
  mw_path_circle(cr, (MwPoint){center.x, center.y - 0.02}, 0.034);
  mw_fill(cr, mw_steel.deep);
  mw_path_box(cr, (MwPoint){center.x, center.y + 0.025}, 0.03, 0.08, 0.01);
  mw_fill(cr, mw_steel.deep);
}

/* The chains cross low, to leave the content's face in sight. */
void mw_draw_lock(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  for (int side = -1; side <= 1; side += 2) {
    draw_chain(cr, (MwPoint){side * 0.395, -0.2}, (MwPoint){side * 0.09, 0.15}, 3);
    draw_chain(cr, (MwPoint){side * 0.385, 0.39}, (MwPoint){side * 0.16, 0.28}, 2);
  }
  draw_padlock(cr, (MwPoint){0, 0.27});
}
