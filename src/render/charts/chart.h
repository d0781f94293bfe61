/* What all charts are made of. They take plain numbers, and their unit is a pixel. */
#pragma once

#include "render/art/brush.h"
#include "render/lighting.h"

#include <math.h>
#include <pango/pango.h>

typedef struct {
  cairo_t *cr;
  double width, height;
  MwLighting lighting;
  const PangoFontDescription *font; /* for its family; NULL for the default */
  double text_scale;                /* above 1 where the desktop has large text */
} MwChart;

/* A length that holds text, given for text of the usual size. */
static inline double mw_chart_grow(const MwChart *chart, double length) {
  return round(length * MAX(chart->text_scale, 1));
}

/* The part of a chart that lies between its axes. */
typedef struct {
  double left, top, right, bottom;
} MwPlot;

static inline double mw_plot_x(const MwPlot *plot, double share) {
  return mw_lerp(plot->left, plot->right, share);
}

static inline double mw_plot_y(const MwPlot *plot, double share) {
  return mw_lerp(plot->bottom, plot->top, share);
}

/* From 0 at its left to 1 at its right, and no further. */
static inline double mw_plot_share_at(const MwPlot *plot, double x) {
  return CLAMP((x - plot->left) / MAX(plot->right - plot->left, 1), 0, 1);
}

/* The color of text, so much of it or in high contrast more; and that of what lies behind. */
MwInk mw_chart_ink(const MwChart *chart, double opacity);
MwInk mw_chart_paper(const MwChart *chart);

/* One of two colors, by the lighting. High contrast takes it further from the paper. */
MwInk mw_chart_color(const MwChart *chart, MwInk on_light, MwInk on_dark);

/* Each series has a color, and dashes that tell it apart without that. */
enum { MW_N_SERIES = 4 };
enum { MW_HAND_SERIES = MW_N_SERIES }; /* one more, for games by hand, which have no curve */
MwInk mw_series_ink(const MwChart *chart, int series);
void mw_series_stroke(const MwChart *chart, int series, double width);

/* A stretch of a series' line, right across the chart. */
void mw_draw_series_key(const MwChart *chart, int series);

typedef struct {
  MwPoint at;   /* on the text's middle line */
  double align; /* how much of the text lies left of that, from 0 to 1 */
  MwInk ink;
  double size; /* 0 for that of an axis, which grows with the desktop's text */
  gboolean bold;
} MwLettering;

/* It is moved sideways as far as it must be to stay within the chart. */
void mw_chart_write(const MwChart *chart, MwLettering lettering, const char *text);

/* A crisp line, one pixel wide, along a row or a column. */
void mw_chart_rule(const MwChart *chart, MwPoint from, MwPoint to, double opacity);

/* The line at the foot of a plot; and under that, round numbers from 0 up to `end`. */
void mw_chart_draw_foot(const MwChart *chart, const MwPlot *plot);
void mw_chart_draw_ticks(const MwChart *chart, const MwPlot *plot, double end);

/* The foot, and lines and percentages from there up to 100%. */
void mw_chart_draw_rate_grid(const MwChart *chart, const MwPlot *plot);

/* The least of 1, 2, 5, 10, 20 and so on that is no less than a number. */
double mw_round_step(double least);
