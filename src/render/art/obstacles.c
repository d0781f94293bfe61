/* What stands in the player's way. Each leaves the cell's edge free, so that jelly shows, and
 * has its pips high, where a lock leaves them in sight. */
#include "render/art/badges.h"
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
  mw_draw_cut(cr, &boulder, &look->tint, 0);
  draw_crack(cr, (MwPoint[]){{.2, -.37}, {.09, -.2}, {.14, -.09}, {.03, .05}}, &look->tint);
  for (guint i = 0; i < G_N_ELEMENTS(pits); i++) {
    mw_path_oval(cr, pits[i], i % 2 ? 0.035 : 0.055, 0.032, -0.4);
    mw_fill(cr, mw_fade(look->tint.deep, 0.4));
  }
}

#define FROSTING_SIDE 0.8
#define FROSTING_ROUNDING 0.15

/* A cap that has run down the block, further the thicker it is. */
static void draw_icing(cairo_t *cr, double depth, const MwTint *tint) {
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
  mw_fill_down(cr, edge - 0.08, edge + 0.14, MW_INK_WHITE, mw_shade(tint, 0.75));
}

void mw_draw_frosting(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const MwTint *tint = &look->tint;
  double thickness = mw_look_thickness(look),
         light = look->is_own ? 0.25 - 0.4 * thickness : 0.6 - 1.35 * thickness;
  mw_path_tile(cr, FROSTING_SIDE, FROSTING_ROUNDING);
  mw_drop_shadow(cr, 0.4);
  mw_stroke(cr, mw_edge_ink(tint), 0.036);
  mw_fill_down(cr, -0.4, 0.4, mw_shade(tint, light), mw_shade(tint, light - 0.45));
  cairo_clip(cr);
  mw_path_box(cr, (MwPoint){0, -0.05}, FROSTING_SIDE - 0.08, FROSTING_SIDE, 0.12);
  mw_fill_down(cr, -0.3, 0.4, mw_shade(tint, light - 0.1), mw_shade(tint, light + 0.15));
  mw_stroke(cr, mw_fade(MW_INK_WHITE, 0.35), 0.014);
  if (thickness == 0) {
    draw_crack(cr, (MwPoint[]){{.4, .02}, {.26, .1}, {.25, .22}, {.16, .28}}, tint);
    draw_crack(cr, (MwPoint[]){{-.26, .4}, {-.19, .26}, {-.26, .15}, {-.2, .02}}, tint);
  }
  if (look->is_own) {
    draw_icing(cr, 0.09 + 0.09 * thickness, tint);
    return;
  }
  /* A sugar pearl for each layer. */
  const MwTint pearl = {mw_edge_ink(tint), mw_shade(tint, -0.95), mw_shade(tint, 0.1)};
  int lower = look->layers > 3 ? 2 : 0;
  draw_icing(cr, lower ? 0.44 : 0.27, tint);
  mw_draw_pips(cr, look->layers - lower, (MwPoint){0, -0.26}, 0.072, &pearl);
  mw_draw_pips(cr, lower, (MwPoint){0, -0.065}, 0.072, &pearl);
}

static void draw_plank(cairo_t *cr, MwPoint center, double length, double angle, const MwTint *tint,
                       double light) {
  cairo_save(cr);
  cairo_translate(cr, center.x, center.y);
  cairo_rotate(cr, angle);
  mw_path_box(cr, MW_ORIGIN, length, 0.135, 0.02);
  mw_emboss(cr, tint, light);
  mw_path_line(cr, (MwPoint[]){{-0.3 * length, 0.018}, {0.05 * length, 0.018}}, 2);
  mw_stroke(cr, mw_fade(tint->deep, 0.3), 0.012);
  cairo_restore(cr);
}

/* A thicker one has more braces, and the thickest has iron corners. */
void mw_draw_crate(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  const MwTint *tint = &look->tint;
  const double side = 0.8, frame = 0.335;
  int braces = (int)lround(2 * mw_look_thickness(look));
  mw_path_tile(cr, side, 0.04);
  mw_drop_shadow(cr, 0.45);
  for (int i = 0; i < 4; i++) {
    mw_path_box(cr, (MwPoint){(i - 1.5) * 0.15, 0}, 0.135, 0.7, 0);
    mw_emboss(cr, tint, 0.05 - 0.3 * braces + 0.1 * (i % 2));
  }
  for (int i = 0; i < braces; i++)
    draw_plank(cr, MW_ORIGIN, 0.9, i ? G_PI_4 : -G_PI_4, tint, 0.3);
  for (int end = -1; end <= 1; end += 2)
    draw_plank(cr, (MwPoint){end * frame, 0}, side, -G_PI_2, tint, 0.15);
  for (int end = -1; end <= 1; end += 2)
    draw_plank(cr, (MwPoint){0, end * frame}, side, 0, tint, 0.3);
  for (int i = 0; i < 4; i++) {
    MwPoint corner = mw_polar(MW_ORIGIN, G_PI_4 + i * G_PI_2, frame * G_SQRT2);
    if (braces == 2) {
      mw_path_box(cr, corner, 0.15, 0.15, 0.03);
      mw_emboss(cr, &mw_steel, 0.1);
    }
    mw_path_circle(cr, corner, 0.022);
    mw_fill(cr, mw_steel.deep);
  }
  if (!look->is_own) {
    const MwTint rivet = {mw_steel.deep, mw_steel.light, MW_INK_WHITE};
    MwPoint plate = {0, -0.3};
    mw_path_box(cr, plate, 0.04 + 0.17 * look->layers, 0.2, 0.1);
    mw_fill(cr, mw_edge_ink(tint));
    mw_draw_pips(cr, look->layers, plate, 0.056, &rivet);
  }
}
