/* A gem set in an alarm clock. */
#include "render/art/gems.h"
#include "render/art/sprites.h"
#include "render/art/text.h"

enum { FEW_MOVES = 3 };

static void draw_bells(cairo_t *cr, const MwTint *metal) {
  for (int side = -1; side <= 1; side += 2) {
    cairo_save(cr);
    cairo_rotate(cr, side * G_PI_4);
    mw_path_line(cr, (MwPoint[]){{0, -0.54}, {0, 0.53}}, 2);
    mw_stroke(cr, mw_edge_ink(metal), 0.1);
    mw_stroke(cr, metal->base, 0.06);
    cairo_new_path(cr);
    cairo_arc(cr, 0, -0.4, 0.145, G_PI, 0);
    cairo_close_path(cr);
    mw_emboss(cr, metal, 0.4);
    cairo_restore(cr);
  }
}

static void draw_alarm(cairo_t *cr) {
  MwPolygon burst = mw_star_polygon(MW_ORIGIN, 16, 0.49, 0.4);
  mw_path_polygon(cr, &burst, 0);
  mw_stroke(cr, mw_ember.deep, 0.02);
  mw_fill_radial(cr, MW_ORIGIN, 0.5, mw_ember.light, 0xff2a1aff);
}

static void draw_dial(cairo_t *cr, MwPoint center, int moves) {
  bool urgent = moves <= FEW_MOVES;
  double width = moves > 9 ? 0.47 : 0.36;
  mw_path_box(cr, center, width, 0.36, moves > 9 ? 0.11 : 0.18);
  mw_stroke(cr, urgent ? 0xc40016ff : mw_fade(MW_INK_WHITE, 0.9), 0.04);
  mw_fill(cr, urgent ? MW_INK_WHITE : 0x14122aff);
  mw_draw_number(cr, moves, center, width - 0.07, 0.27, urgent ? 0xb00010ff : MW_INK_WHITE);
}

void mw_draw_countdown(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  MwCut cut = mw_gem_cut(look->color);
  bool urgent = look->layers <= FEW_MOVES;
  if (urgent)
    draw_alarm(cr);
  draw_bells(cr, urgent ? &mw_ember : &mw_steel);
  /* A dark case sets the silhouette off from the bells. */
  mw_path_circle(cr, MW_ORIGIN, 0.385);
  mw_stroke(cr, urgent ? mw_ember.deep : mw_steel.base, 0.04);
  mw_fill(cr, 0x14122aff);
  mw_draw_cut(cr, &cut, mw_gem_tint(look->color), look->color == MW_NO_COLOR ? 0.25 : 1);
  draw_dial(cr, (MwPoint){0, cut.center.y * 0.5 - 0.01}, look->layers);
}
