/* Pieces, plain and striped. Each color has a silhouette of its own. */
#include "render/art/gems.h"

#include "render/art/sprites.h"

/* A symmetric cut, by the corners of its right half from the top down. */
typedef struct {
  double center_y, table, rounding;
  int n;
  MwPoint corners[7];
} Profile;

/* clang-format off */
static const Profile profiles[MW_N_COLORS + 1] = {
    [MW_RED]      = {0.00, 0.54, 0.07, 7, {{0, -.23}, {.11, -.35}, {.29, -.36}, {.41, -.22},
                                           {.40, -.01}, {.23, .22}, {0, .41}}},
    [MW_ORANGE]   = {0.00, 0.54, 0.04, 3, {{.22, -.35}, {.43, 0}, {.22, .35}}},
    [MW_YELLOW]   = {0.00, 0.50, 0.05, 3, {{0, -.46}, {.39, 0}, {0, .45}}},
    [MW_GREEN]    = {0.00, 0.56, 0.02, 4, {{.25, -.35}, {.34, -.26}, {.34, .26}, {.25, .35}}},
    [MW_BLUE]     = {0.00, 0.56, 0.12, 6, {{0, -.4}, {.235, -.324}, {.38, -.124}, {.38, .124},
                                           {.235, .324}, {0, .4}}},
    [MW_PURPLE]   = {0.09, 0.48, 0.03, 4, {{.05, -.39}, {.42, .26}, {.37, .35}, {0, .35}}},
    [MW_CYAN]     = {0.08, 0.52, 0.08, 5, {{0, -.47}, {.2, -.2}, {.32, .06}, {.28, .28},
                                           {.11, .4}}},
    [MW_WHITE]    = {0.03, 0.48, 0.04, 6, {{0, -.44}, {.147, -.172}, {.447, -.115}, {.238, .107},
                                           {.276, .41}, {0, .28}}},
    [MW_NO_COLOR] = {0.00, 0.68, 0.04, 4, {{.13, -.31}, {.31, -.13}, {.31, .13}, {.13, .31}}},
};
/* clang-format on */

MwCut mw_gem_cut(MwColor color) {
  const Profile *profile = &profiles[color];
  MwCut cut = {
      .center = {0, profile->center_y}, .table = profile->table, .rounding = profile->rounding};
  for (int i = 0; i < profile->n; i++)
    cut.girdle.corners[cut.girdle.n++] = profile->corners[i];
  for (int i = profile->n - 1; i >= 0; i--)
    if (profile->corners[i].x > 0)
      cut.girdle.corners[cut.girdle.n++] = (MwPoint){-profile->corners[i].x, profile->corners[i].y};
  return cut;
}

static void draw_question_mark(cairo_t *cr, MwInk ink) {
  cairo_new_path(cr);
  cairo_arc(cr, 0, -0.058, 0.066, 1.04 * G_PI, 2.22 * G_PI);
  cairo_curve_to(cr, 0.03, 0.006, 0, 0.008, 0, 0.046);
  mw_stroke(cr, ink, 0.048);
  mw_path_circle(cr, (MwPoint){0, 0.122}, 0.03);
  mw_fill(cr, ink);
}

void mw_draw_piece(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  MwCut cut = mw_gem_cut(look->color);
  const MwTint *tint = mw_gem_tint(look->color);
  if (look->color == MW_NO_COLOR) {
    mw_draw_cut(cr, &cut, tint, 0.25);
    draw_question_mark(cr, mw_shade(tint, 1.3));
  } else {
    mw_draw_cut(cr, &cut, tint, 1);
    mw_draw_polish(cr, &cut);
  }
}

static void draw_band(cairo_t *cr, double offset, const MwTint *tint) {
  mw_path_box(cr, (MwPoint){0, offset}, 1.2, 0.07, 0);
  mw_stroke(cr, mw_fade(tint->deep, 0.8), 0.036);
  mw_fill_linear(cr, (MwPoint){-0.1, 0}, (MwPoint){0.4, 0}, MW_INK_WHITE, mw_shade(tint, 1.05));
}

static void draw_arrowheads(cairo_t *cr, const MwTint *tint) {
  for (int side = -1; side <= 1; side += 2) {
    MwPolygon head = {3, {{side * 0.485, 0}, {side * 0.36, 0.125}, {side * 0.36, -0.125}}};
    mw_path_polygon(cr, &head, 0.02);
    mw_stroke(cr, mw_edge_ink(tint), 0.036);
    mw_fill(cr, MW_INK_WHITE);
  }
}

void mw_draw_striped(cairo_t *cr, const MwLook *look, const MwScheme *scheme) {
  /* White bands would be lost on a white gem, so it turns silver. */
  static const MwTint silver = {0x565f88ff, 0xb9c1dcff, 0xf2f5ffff};
  const MwTint *tint = look->color == MW_WHITE ? &silver : mw_gem_tint(look->color);
  double angle = look->thing == MW_STRIPED_COLUMN ? G_PI_2 : 0;
  MwCut cut = mw_gem_cut(look->color);
  bool is_random = look->color == MW_NO_COLOR;
  cut.girdle = mw_polygon_scaled(&cut.girdle, MW_ORIGIN, is_random ? 1 : 0.94);
  mw_draw_cut(cr, &cut, tint, 1);
  if (is_random)
    draw_question_mark(cr, MW_INK_WHITE);

  cairo_save(cr);
  mw_path_cut(cr, &cut);
  cairo_clip(cr);
  cairo_rotate(cr, angle);
  /* The question mark takes the place of the middle band. */
  for (int band = -1; band <= 1; band += is_random ? 2 : 1)
    draw_band(cr, band * (is_random ? 0.22 : 0.19), tint);
  cairo_restore(cr);

  cairo_rotate(cr, angle);
  draw_arrowheads(cr, tint);
}
