#include "render/art/boosters.h"

#include "render/art/scheme.h"

/* From the grip to the middle of the head. */
#define HANDLE 1.15

static void draw_handle(cairo_t *cr) {
  mw_path_box(cr, (MwPoint){0, -HANDLE / 2 - 0.12}, 0.2, HANDLE + 0.52, 0.09);
  mw_drop_shadow(cr, 0.5);
  mw_stroke(cr, mw_edge_ink(&mw_wood), 0.06);
  mw_fill_linear(cr, (MwPoint){0.1, 0}, (MwPoint){-0.1, 0}, mw_wood.light,
                 mw_shade(&mw_wood, -0.4));
  mw_path_box(cr, (MwPoint){0, -0.1}, 0.27, 0.5, 0.11);
  mw_stroke(cr, mw_edge_ink(&mw_cherry), 0.06);
  mw_fill_linear(cr, (MwPoint){0.14, 0}, (MwPoint){-0.14, 0}, mw_shade(&mw_cherry, 0.6),
                 mw_shade(&mw_cherry, -0.5));
}

static void draw_drum(cairo_t *cr, double x, double length, double width, const MwTint *tint) {
  mw_path_box(cr, (MwPoint){x, -HANDLE}, length, width, 0.08);
  mw_stroke(cr, mw_edge_ink(tint), 0.06);
  mw_fill_down(cr, -HANDLE - width / 2, -HANDLE + width / 2, mw_shade(tint, 1),
               mw_shade(tint, -0.55));
  mw_path_box(cr, (MwPoint){x, -HANDLE - 0.26 * width}, length - 0.1, 0.08, 0.04);
  mw_fill(cr, mw_fade(MW_INK_WHITE, 0.65));
}

static void draw_upright_hammer(cairo_t *cr) {
  draw_handle(cr);
  draw_drum(cr, 0, 0.8, 0.52, &mw_cherry);
  draw_drum(cr, -0.42, 0.22, 0.62, &mw_gold);
  draw_drum(cr, 0.42, 0.22, 0.62, &mw_gold);
  MwPolygon star = mw_star_polygon((MwPoint){0, 0.04 - HANDLE}, 5, 0.18, 0.08);
  mw_path_polygon(cr, &star, 0.01);
  mw_fill(cr, mw_gold.light);
}

/* A white rim in a dark halo keeps it from getting lost among the gems. */
static void draw_rim(cairo_t *cr) {
  for (int coat = 0; coat < 4; coat++) {
    if (coat % 2)
      mw_path_box(cr, (MwPoint){0, -HANDLE}, 1.06, 0.6, 0.08);
    else
      mw_path_box(cr, (MwPoint){0, -HANDLE / 2 - 0.12}, 0.24, HANDLE + 0.52, 0.1);
    if (coat < 2)
      mw_halo(cr, MW_INK_SHADOW, 0.22);
    else
      mw_stroke(cr, MW_INK_WHITE, 0.16);
  }
}

void mw_draw_hammer(cairo_t *cr) {
  cairo_scale(cr, 1.2, 1.2);
  cairo_rotate(cr, -0.95);
  draw_rim(cr);
  draw_upright_hammer(cr);
}

static void draw_hammer_icon(cairo_t *cr) {
  cairo_translate(cr, 0.31, 0.33);
  cairo_scale(cr, 0.52, 0.52);
  cairo_rotate(cr, -0.72);
  draw_upright_hammer(cr);
}

/* `side` is 1 for the upper one, which points right, and -1 for the other. */
static void draw_arrow(cairo_t *cr, int side, const MwTint *tint) {
  MwPolygon arrow = {7,
                     {{-0.36, -0.28},
                      {0.12, -0.28},
                      {0.12, -0.46},
                      {0.46, -0.2},
                      {0.12, 0.06},
                      {0.12, -0.12},
                      {-0.36, -0.12}}};
  arrow = mw_polygon_scaled(&arrow, MW_ORIGIN, side);
  mw_path_polygon(cr, &arrow, 0.04);
  mw_drop_shadow(cr, 0.35);
  mw_emboss(cr, tint, 0.25);
}

static void draw_swap_icon(cairo_t *cr) {
  draw_arrow(cr, 1, mw_gem_tint(MW_GREEN));
  draw_arrow(cr, -1, mw_gem_tint(MW_ORANGE));
}

void mw_draw_booster(cairo_t *cr, MwPainter *painter, MwBooster booster, int x, int y, int size) {
  static const MwColor colors[MW_N_BOOSTERS] = {
      [MW_BOOSTER_STRIPED] = MW_RED, [MW_BOOSTER_WRAPPED] = MW_PURPLE, [MW_BOOSTER_FISH] = MW_BLUE};
  if (size <= 0)
    return;
  if (mw_booster_is_opening(booster)) {
    MwItem special = mw_colored(mw_booster_info(booster)->special, colors[booster]);
    mw_painter_draw_icon(painter, cr, &mw_built_ins, special, x, y, size);
    return;
  }
  cairo_save(cr);
  cairo_translate(cr, x + size / 2.0, y + size / 2.0);
  cairo_scale(cr, size, size);
  (booster == MW_BOOSTER_HAMMER ? draw_hammer_icon : draw_swap_icon)(cr);
  cairo_new_path(cr);
  cairo_restore(cr);
}
