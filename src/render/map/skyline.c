/* The sky, and the mountains under it. */
#include "render/map/vista.h"

enum { HORIZON = 270 };

/* What each draw of chance is for. A range of mountains takes two. */
enum { STAR_X, STAR_Y, STAR_SIZE, CLOUD_X, CLOUD_Y, CLOUD_SIZE, FAR_RANGE, NEAR_RANGE = 8 };

static void draw_air(const MwVista *vista) {
  cairo_t *cr = vista->cr;
  cairo_pattern_t *lower = cairo_pattern_create_linear(0, 0, 0, HORIZON - 30);
  cairo_pattern_add_color_stop_rgba(lower, 0, 0, 0, 0, 0);
  cairo_pattern_add_color_stop_rgba(lower, 1, 0, 0, 0, 1);
  cairo_save(cr);
  cairo_new_path(cr);
  cairo_rectangle(cr, -1, 0, vista->right - vista->left + 2, HORIZON + 40);
  cairo_clip(cr);
  mw_vista_set_source(vista, MW_LAND_SKY, MW_LAND_SKY, 0);
  cairo_paint(cr);
  mw_vista_set_source(vista, MW_LAND_HAZE, MW_LAND_HAZE, 0);
  cairo_mask(cr, lower);
  cairo_restore(cr);
  cairo_pattern_destroy(lower);
}

static void draw_stars(const MwVista *vista) {
  enum { SPACING = 13 };
  MwStretch columns = mw_vista_columns(vista, SPACING, 8);
  for (int i = columns.first; i <= columns.last; i++) {
    if (!mw_vista_has_night_sky(vista, (double)i * SPACING))
      continue;
    MwPoint place = {(i + mw_vista_chance(i, STAR_X)) * SPACING - vista->left,
                     mw_vista_chance(i, STAR_Y) * 200};
    double size = mw_vista_chance(i, STAR_SIZE);
    mw_draw_sparkle(vista->cr, place, 1.8 + 5 * pow(size, 5),
                    mw_fade(0xfff6d8ff, 0.4 + 0.6 * size));
  }
}

static void draw_sun_or_moon(const MwVista *vista) {
  enum { SPACING = 2480, FIRST = 420, GLOW = 150 };
  cairo_t *cr = vista->cr;
  MwStretch columns = mw_vista_columns(vista, SPACING, 0);
  for (int i = columns.first; i <= columns.last; i++) {
    MwPoint place = {(double)i * SPACING + FIRST, 78};
    gboolean dark = mw_vista_has_night_sky(vista, place.x);
    mw_vista_enter(vista, place, 1);
    mw_draw_glow(cr, MW_ORIGIN, GLOW, dark ? 0x9fb0ff48 : 0xfff6c8b0);
    mw_path_circle(cr, MW_ORIGIN, 34);
    mw_fill_down(cr, -34, 34, 0xfffdf0ff, dark ? 0xcfd6f8ff : 0xffe27aff);
    for (int crater = 0; dark && crater < 3; crater++) {
      mw_path_circle(cr, mw_polar(MW_ORIGIN, 0.6 + crater * 2.2, 16), 8 - 2 * crater);
      mw_fill(cr, 0x8f9ad840);
    }
    cairo_restore(cr);
  }
}

static void draw_clouds(const MwVista *vista) {
  enum { SPACING = 290 };
  static const double puffs[][2] = {{-48, 16}, {-20, 27}, {16, 21}, {46, 14}};
  cairo_t *cr = vista->cr;
  MwStretch columns = mw_vista_columns(vista, SPACING, 100);
  for (int i = columns.first; i <= columns.last; i++) {
    MwPoint place = {(i + 0.7 * mw_vista_chance(i, CLOUD_X)) * SPACING,
                     60 + 80 * mw_vista_chance(i, CLOUD_Y)};
    double opacity = mw_vista_has_night_sky(vista, place.x) ? 0.13 : 0.92;
    mw_vista_enter(vista, place, 0.6 + 0.7 * mw_vista_chance(i, CLOUD_SIZE));
    mw_path_box(cr, (MwPoint){0, -9}, 138, 18, 9);
    for (size_t puff = 0; puff < G_N_ELEMENTS(puffs); puff++) {
      cairo_new_sub_path(cr);
      cairo_arc(cr, puffs[puff][0], -puffs[puff][1] - 1, puffs[puff][1], 0, 2 * G_PI);
    }
    mw_fill_down(cr, -40, 4, mw_fade(MW_INK_WHITE, opacity), mw_fade(0xe8f0ffff, opacity * 0.7));
    cairo_restore(cr);
  }
}

/* One unit tall, and cut like a gem: a lit face, a shaded one, and a cap. */
static void draw_peak(cairo_t *cr, MwInk rock, MwInk cap, MwInk haze) {
  static const MwPolygon whole = {5, {{-1.3, 0}, {-0.42, -0.62}, {0, -1}, {0.56, -0.52}, {1.3, 0}}};
  static const MwPolygon snow = {7,
                                 {{-0.33, -0.7},
                                  {0, -1},
                                  {0.35, -0.7},
                                  {0.17, -0.74},
                                  {0.06, -0.62},
                                  {-0.07, -0.75},
                                  {-0.2, -0.64}}};
  static const MwPolygon shade = {
      6, {{0, -1}, {0.56, -0.52}, {1.3, 0}, {0.1, 0}, {0.24, -0.36}, {0.06, -0.62}}};
  mw_path_polygon(cr, &whole, 0.03);
  mw_fill_down(cr, -0.8, 0, rock, haze);
  mw_path_polygon(cr, &snow, 0.03);
  mw_fill(cr, cap);
  mw_path_polygon(cr, &shade, 0.03);
  mw_fill_down(cr, -0.9, 0, 0x28307838, 0x28307800);
}

static void draw_range(const MwVista *vista, int purpose, double height, double haziness) {
  double spacing = height * 1.25;
  MwStretch columns = mw_vista_columns(vista, spacing, 1.3 * height);
  for (int i = columns.first; i <= columns.last; i++) {
    double x = (i + 0.8 * mw_vista_chance(i, purpose)) * spacing;
    double relief = mw_land_at(x)->relief;
    if (relief == 0)
      continue;
    MwInk haze = mw_vista_ink(vista, MW_LAND_HAZE, x);
    MwInk rock = mw_mix(mw_vista_ink(vista, MW_LAND_PEAK, x), haze, haziness);
    mw_vista_enter(vista, (MwPoint){x, HORIZON + 10},
                   height * relief * (0.62 + 0.38 * mw_vista_chance(i, purpose + 1)));
    draw_peak(vista->cr, rock,
              mw_mix(rock, MW_INK_WHITE, mw_vista_has_night_sky(vista, x) ? 0.35 : 0.85),
              mw_mix(rock, haze, 0.8));
    cairo_restore(vista->cr);
  }
}

void mw_draw_skyline(const MwVista *vista) {
  draw_air(vista);
  draw_stars(vista);
  draw_sun_or_moon(vista);
  draw_clouds(vista);
  draw_range(vista, FAR_RANGE, 200, 0.45);
  draw_range(vista, NEAR_RANGE, 150, 0.05);
}
