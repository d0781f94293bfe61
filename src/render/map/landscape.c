#include "render/map/landscape.h"

#include "render/art/scheme.h"
#include "render/map/vista.h"

enum { ROAD_WIDTH = 40 };

/* A fold of the ground, which covers those behind it. */
typedef struct {
  double top, swell;
  MwLandInk ink, other;
  double share;
} Fold;

static const Fold folds[] = {
    {236, 17, MW_LAND_HILL, MW_LAND_HAZE, 0.35},    {258, 14, MW_LAND_HILL, MW_LAND_GROUND, 0.2},
    {286, 12, MW_LAND_GROUND, MW_LAND_HAZE, 0.12},  {372, 22, MW_LAND_GROUND, MW_LAND_SHADE, 0.16},
    {470, 26, MW_LAND_GROUND, MW_LAND_SHADE, 0.34}, {570, 24, MW_LAND_GROUND, MW_LAND_SHADE, 0.54},
    {650, 14, MW_LAND_GROUND, MW_LAND_SHADE, 0.8},
};

static double crest(const Fold *fold, double x) {
  return fold->top + fold->swell * (sin(x / 131 + fold->top) + 0.5 * sin(x / 67 + 2 * fold->top));
}

/* It reaches only as far down as the next fold can leave bare. */
static void draw_fold(const MwVista *vista, const Fold *fold, double bottom) {
  enum { SPACING = 10 };
  cairo_t *cr = vista->cr;
  MwStretch columns = mw_vista_columns(vista, SPACING, 2 * SPACING);
  cairo_new_path(cr);
  for (int i = columns.first; i <= columns.last; i++)
    cairo_line_to(cr, (double)i * SPACING - vista->left, crest(fold, (double)i * SPACING));
  mw_stroke(cr, mw_fade(MW_INK_WHITE, vista->landscape->dark ? 0.06 : 0.22), 5);
  cairo_line_to(cr, (double)columns.last * SPACING - vista->left, bottom);
  cairo_line_to(cr, (double)columns.first * SPACING - vista->left, bottom);
  mw_vista_set_source(vista, fold->ink, fold->other, fold->share);
  cairo_fill(cr);
}

static void draw_ground(const MwVista *vista) {
  const Fold *last = &folds[G_N_ELEMENTS(folds) - 1];
  for (const Fold *fold = folds; fold < last; fold++)
    draw_fold(vista, fold, fold[1].top + 2 * fold[1].swell);
  draw_fold(vista, last, MW_MAP_HEIGHT + 2);
}

static MwStretch stretch_in_sight(const MwVista *vista) {
  enum { ROAD_REACH = 64 };
  return mw_trail_between(vista->left - ROAD_REACH, vista->right + ROAD_REACH);
}

static void path_road(const MwVista *vista, double lower_by) {
  enum { SAMPLES = 12 };
  MwStretch stretch = stretch_in_sight(vista);
  cairo_new_path(vista->cr);
  for (int i = stretch.first * SAMPLES; i <= stretch.last * SAMPLES; i++) {
    MwPoint point = mw_trail_road((double)i / SAMPLES, vista->landscape->n_levels);
    cairo_line_to(vista->cr, point.x - vista->left, point.y + lower_by);
  }
}

static void draw_road(const MwVista *vista) {
  cairo_t *cr = vista->cr;
  path_road(vista, 4);
  mw_stroke(cr, mw_fade(MW_INK_SHADOW, 0.1), ROAD_WIDTH + 16);
  mw_stroke(cr, mw_vista_light(vista, 0xb98a54ff), ROAD_WIDTH + 7);
  path_road(vista, 0);
  mw_stroke(cr, mw_vista_light(vista, 0xdcb478ff), ROAD_WIDTH + 6);
  cairo_set_line_width(cr, ROAD_WIDTH);
  mw_vista_set_source(vista, MW_LAND_ROAD, MW_LAND_ROAD, 0);
  cairo_stroke(cr);
}

/* Gold as far as the player has come. */
static void draw_footsteps(const MwVista *vista) {
  enum { STEPS = 7 };
  MwStretch stretch = stretch_in_sight(vista);
  int last = MIN(stretch.last, (int)vista->landscape->n_levels) * STEPS;
  for (int i = MAX(stretch.first, (int)MW_TRAIL_START) * STEPS + 1; i < last; i++) {
    mw_vista_enter(vista, mw_trail_road((double)i / STEPS, vista->landscape->n_levels), 1);
    if (i < (int)vista->landscape->reached * STEPS) {
      mw_draw_bead(vista->cr, MW_ORIGIN, 4.5, &mw_gold);
    } else {
      mw_path_circle(vista->cr, MW_ORIGIN, 3.5);
      mw_fill(vista->cr, 0x5c3a1a40);
    }
    cairo_restore(vista->cr);
  }
}

static void draw_country(const MwVista *vista) {
  mw_draw_skyline(vista);
  draw_ground(vista);
  draw_road(vista);
  draw_footsteps(vista);
  mw_draw_scenery(vista);
}

static void draw_plain(const MwVista *vista) {
  cairo_t *cr = vista->cr;
  const MwScheme *scheme =
      mw_scheme((vista->landscape->dark ? MW_DARK : MW_LIGHT) | MW_HIGH_CONTRAST);
  mw_set_ink(cr, scheme->sky_top);
  cairo_paint(cr);
  path_road(vista, 0);
  mw_stroke(cr, scheme->text, ROAD_WIDTH + 6);
  mw_stroke(cr, scheme->floor[0], ROAD_WIDTH);
  draw_footsteps(vista);
  mw_draw_road_ends(vista);
}

void mw_landscape_draw(const MwLandscape *landscape, cairo_t *cr, double left, double width) {
  const MwVista vista = {landscape, cr, left, left + width};
  cairo_save(cr);
  (landscape->plain ? draw_plain : draw_country)(&vista);
  cairo_new_path(cr);
  cairo_restore(cr);
}
