#include "render/charts/difficulty-marks.h"

/* Whose colors the marks borrow. The first is the skilled bot's. */
enum { MEASURED_SERIES = 2, OUTLIER_SERIES = 1 };

enum { STAMP_SIDE = 16 }; /* in pixels */

MwInk mw_measured_ink(const MwChart *chart) {
  return mw_series_ink(chart, MEASURED_SERIES);
}

static void draw_triangle(const MwChart *chart, MwPoint at, double radius, int downward) {
  MwPoint corners[] = {{at.x, at.y + downward * radius},
                       {at.x - radius, at.y - downward * radius * 0.75},
                       {at.x + radius, at.y - downward * radius * 0.75}};
  mw_path_line(chart->cr, corners, G_N_ELEMENTS(corners));
  cairo_close_path(chart->cr);
  mw_fill(chart->cr, mw_series_ink(chart, OUTLIER_SERIES));
}

static void draw_cross(const MwChart *chart, MwPoint at, double reach) {
  for (int slope = -1; slope <= 1; slope += 2) {
    MwPoint ends[] = {{at.x - reach, at.y - slope * reach}, {at.x + reach, at.y + slope * reach}};
    mw_path_line(chart->cr, ends, 2);
    mw_stroke(chart->cr, mw_chart_color(chart, 0xc01c28ff, 0xff7b63ff), 2);
  }
}

/* Those that call for a look stay large where the others shrink. */
static void draw_shape(const MwChart *chart, MwRating rating, MwPoint at, double radius) {
  if (mw_rating_is_outlier(rating)) {
    draw_triangle(chart, at, MAX(radius + 1.8, 4.5), rating == MW_RATING_TOO_HARD ? 1 : -1);
  } else if (rating == MW_RATING_IMPOSSIBLE) {
    draw_cross(chart, at, MAX(radius, 3));
  } else if (rating == MW_RATING_MEASURED) {
    mw_path_circle(chart->cr, at, radius);
    mw_fill(chart->cr, mw_measured_ink(chart));
  } else {
    mw_path_circle(chart->cr, at, radius - 0.5);
    mw_stroke(chart->cr, mw_chart_ink(chart, 0.5), 1);
  }
  cairo_new_path(chart->cr);
}

void mw_draw_rating(const MwChart *chart, MwRating rating) {
  draw_shape(chart, rating, (MwPoint){chart->width / 2, chart->height / 2}, 3.5);
}

/* Copying a shape takes a fraction of the time that drawing it does. */
static cairo_surface_t *make_stamp(const MwChart *chart, MwRating rating, double radius) {
  cairo_surface_t *stamp = cairo_surface_create_similar(
      cairo_get_target(chart->cr), CAIRO_CONTENT_COLOR_ALPHA, STAMP_SIDE, STAMP_SIDE);
  MwChart small = {cairo_create(stamp), STAMP_SIDE, STAMP_SIDE, chart->lighting};
  draw_shape(&small, rating, (MwPoint){(STAMP_SIDE + 1) / 2.0, (STAMP_SIDE + 1) / 2.0}, radius);
  cairo_destroy(small.cr);
  return stamp;
}

/* Of several outliers, it is the farthest that shows. */
static double height_of(const MwDifficultyMap *map, const MwBin *bin, MwRating rating) {
  if (!mw_rating_has_rate(rating))
    return mw_difficulty_lane(map);
  MwExtent rates = bin->rates[rating];
  double farthest = rating == MW_RATING_TOO_EASY ? rates.high : rates.low;
  return mw_plot_y(&map->plot, rating == MW_RATING_MEASURED ? bin->mean : farthest);
}

static void draw_shapes(const MwChart *chart, const MwDifficultyMap *map, const GArray *bins,
                        MwRating rating) {
  double radius = mw_difficulty_level_width(map) * 0.33;
  cairo_surface_t *stamp = make_stamp(chart, rating, CLAMP(radius, 1.7, 4));
  for (guint i = 0; i < bins->len; i++) {
    const MwBin *bin = &g_array_index(bins, MwBin, i);
    if (bin->counts[rating] == 0)
      continue;
    cairo_set_source_surface(chart->cr, stamp, floor(bin->middle) - STAMP_SIDE / 2.0,
                             floor(height_of(map, bin, rating)) - STAMP_SIDE / 2.0);
    cairo_paint(chart->cr);
  }
  cairo_surface_destroy(stamp);
}

void mw_add_extent(cairo_t *cr, const MwPlot *plot, MwExtent across, MwExtent rates, int least) {
  if (rates.low > rates.high)
    return;
  double top = floor(mw_plot_y(plot, MIN(rates.high, 1)));
  double bottom = floor(mw_plot_y(plot, MAX(rates.low, 0)));
  cairo_rectangle(cr, across.low, top, across.high - across.low, MAX(bottom - top + 1, least));
}

static void draw_spreads(const MwChart *chart, const MwDifficultyMap *map, const GArray *bins) {
  double reach = mw_difficulty_level_width(map) >= 12 ? 1.5 : 0.5;
  for (guint i = 0; i < bins->len; i++) {
    const MwBin *bin = &g_array_index(bins, MwBin, i);
    mw_add_extent(chart->cr, &map->plot, (MwExtent){bin->middle - reach, bin->middle + reach},
                  bin->spread, 1);
  }
  mw_fill(chart->cr, mw_chart_ink(chart, g_array_index(bins, MwBin, 0).size > 1 ? 0.2 : 0.4));
  cairo_new_path(chart->cr);
}

void mw_draw_bins(const MwChart *chart, const MwDifficultyMap *map, const GArray *bins) {
  draw_spreads(chart, map, bins);
  for (MwRating rating = 0; rating < MW_N_RATINGS; rating++)
    draw_shapes(chart, map, bins, rating);
}
