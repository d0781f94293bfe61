#include "render/charts/histogram.h"

#include "render/painter.h"

#include <string.h>

#define STAR_SIZE 14.0

MwHistogram mw_histogram(int series, double highest, const int stars[MW_N_STARS]) {
  double bin = MAX(highest, stars[MW_N_STARS - 1] * 1.05) / MW_N_BINS;
  double step = mw_round_step(bin / 8);
  MwHistogram histogram = {series, MW_N_BINS * step * (floor(bin / step) + 1)};
  memcpy(histogram.stars, stars, sizeof histogram.stars);
  return histogram;
}

static int bin_of(double share) {
  return (int)MIN(share * MW_N_BINS, MW_N_BINS - 1);
}

void mw_histogram_add(MwHistogram *histogram, double score, gboolean won) {
  (won ? histogram->won : histogram->lost)[bin_of(score / histogram->end)]++;
}

static MwPlot plot_within(const MwChart *chart) {
  return (MwPlot){4, mw_chart_grow(chart, STAR_SIZE) + 8, chart->width - 8,
                  chart->height - mw_chart_grow(chart, 20)};
}

int mw_histogram_bin_at(const MwChart *chart, double x) {
  MwPlot plot = plot_within(chart);
  return bin_of(mw_plot_share_at(&plot, x));
}

static void draw_bin(const MwChart *chart, const MwPlot *plot, const MwHistogram *histogram,
                     int bin, int tallest) {
  cairo_t *cr = chart->cr;
  double left = round(mw_plot_x(plot, (double)bin / MW_N_BINS)) + 1;
  double width = round(mw_plot_x(plot, (bin + 1.0) / MW_N_BINS)) - left;
  double won = ceil((plot->bottom - plot->top) * histogram->won[bin] / tallest);
  double lost = ceil((plot->bottom - plot->top) * histogram->lost[bin] / tallest);
  cairo_new_path(cr);
  cairo_rectangle(cr, left, plot->bottom - won, width, won);
  mw_fill(cr, mw_fade(mw_series_ink(chart, histogram->series), 0.85));
  if (lost == 0)
    return;
  cairo_new_path(cr);
  cairo_rectangle(cr, left + 0.5, plot->bottom - won - lost + 0.5, width - 1, lost - 1);
  mw_stroke(cr, mw_chart_ink(chart, 0.35), 1);
}

/* Each threshold has its number and a star above its line. Where those would cover the last
 * one's, they give way to the right. */
static void draw_stars(const MwChart *chart, const MwPlot *plot, const MwHistogram *histogram) {
  const double size = mw_chart_grow(chart, STAR_SIZE), digit = mw_chart_grow(chart, 8);
  const double gap = 7, width = digit + size;
  double free_from = 0;
  for (int star = 0; star < MW_N_STARS; star++) {
    double x = mw_plot_x(plot, histogram->stars[star] / histogram->end);
    double needed = (MW_N_STARS - star) * (width + gap);
    double left = MIN(MAX(x - width / 2, free_from), chart->width - needed);
    MwPoint top = {floor(x) + 0.5, plot->top};
    mw_chart_rule(chart, top, (MwPoint){x, plot->bottom}, 0.5);
    mw_path_line(chart->cr, (MwPoint[]){top, {left + width / 2, size + 2}}, 2);
    mw_stroke(chart->cr, mw_chart_ink(chart, 0.5), 1);
    mw_chart_write(
        chart, (MwLettering){{left, size / 2 + 1}, .ink = mw_chart_ink(chart, 0.9), .bold = TRUE},
        (char[]){(char)('1' + star), '\0'});
    mw_draw_star(chart->cr, left + digit, 0, size, TRUE);
    free_from = left + width + gap;
  }
}

void mw_draw_histogram(const MwChart *chart, const MwHistogram *histogram) {
  MwPlot plot = plot_within(chart);
  int tallest = 1;
  for (int bin = 0; bin < MW_N_BINS; bin++)
    tallest = MAX(tallest, histogram->won[bin] + histogram->lost[bin]);
  for (int bin = 0; bin < MW_N_BINS; bin++)
    draw_bin(chart, &plot, histogram, bin, tallest);
  mw_chart_draw_foot(chart, &plot);
  mw_chart_draw_ticks(chart, &plot, histogram->end);
  if (histogram->stars[MW_N_STARS - 1] > 0)
    draw_stars(chart, &plot, histogram);
}

void mw_draw_hand_mark(const MwChart *chart, MwPoint at, gboolean won) {
  const double reach = 4.5;
  MwInk ink = mw_series_ink(chart, MW_HAND_SERIES);
  MwPolygon diamond = {
      4, {{at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach}, {at.x - reach, at.y}}};
  mw_path_polygon(chart->cr, &diamond, 0);
  mw_stroke(chart->cr, mw_chart_paper(chart), 3.5);
  mw_fill(chart->cr, won ? ink : mw_chart_paper(chart));
  mw_stroke(chart->cr, ink, 1.5);
  cairo_new_path(chart->cr);
}

static MwPoint place_on_axis(const MwPlot *plot, const MwHistogram *histogram, double score) {
  return (MwPoint){round(mw_plot_x(plot, MIN(score / histogram->end, 1))), plot->bottom};
}

void mw_histogram_draw_mark(const MwChart *chart, const MwHistogram *histogram, double score,
                            gboolean won) {
  MwPlot plot = plot_within(chart);
  mw_draw_hand_mark(chart, place_on_axis(&plot, histogram, score), won);
}

void mw_histogram_draw_pin(const MwChart *chart, const MwHistogram *histogram, double score,
                           gboolean won) {
  MwPlot plot = plot_within(chart);
  MwPoint foot = place_on_axis(&plot, histogram, score), head = {foot.x, plot.top};
  mw_path_line(chart->cr, (MwPoint[]){foot, head}, 2);
  mw_stroke(chart->cr, mw_chart_paper(chart), 4);
  mw_stroke(chart->cr, mw_series_ink(chart, MW_HAND_SERIES), 2);
  mw_draw_hand_mark(chart, head, won);
}
