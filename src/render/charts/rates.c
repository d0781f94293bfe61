#include "render/charts/rates.h"

static void draw_whiskers(const MwChart *chart, double from, double to, double y) {
  const double reach = 3;
  mw_chart_rule(chart, (MwPoint){from, y}, (MwPoint){to, y}, 1);
  mw_chart_rule(chart, (MwPoint){from, y - reach}, (MwPoint){from, y + reach}, 1);
  mw_chart_rule(chart, (MwPoint){to, y - reach}, (MwPoint){to, y + reach}, 1);
}

void mw_draw_rate_bar(const MwChart *chart, int series, const MwRate *rate) {
  const double thickness = 11;
  cairo_t *cr = chart->cr;
  MwPoint center = {chart->width / 2, floor(chart->height / 2) + 0.5};
  mw_path_box(cr, center, chart->width, thickness, 3);
  mw_fill(cr, mw_chart_ink(chart, 0.1));
  cairo_save(cr);
  cairo_clip(cr);
  cairo_rectangle(cr, 0, 0, rate ? chart->width * rate->rate : 0, chart->height);
  mw_set_ink(cr, mw_fade(mw_series_ink(chart, series), 0.7));
  cairo_fill(cr);
  cairo_restore(cr);
  if (rate)
    draw_whiskers(chart, (chart->width - 1) * rate->low, (chart->width - 1) * rate->high, center.y);
}

static MwPlot plot_within(const MwChart *chart) {
  return (MwPlot){mw_chart_grow(chart, 34), 17, chart->width - 8,
                  chart->height - mw_chart_grow(chart, 20)};
}

double mw_curves_place_at(const MwChart *chart, const MwCurves *curves, double x) {
  MwPlot plot = plot_within(chart);
  return curves->end * mw_plot_share_at(&plot, x);
}

/* A chart of curves while it is drawn. */
typedef struct {
  const MwChart *chart;
  const MwCurves *curves;
  MwPlot plot;
} Drawing;

static MwPoint locate(const Drawing *drawing, double x, double rate) {
  return (MwPoint){mw_plot_x(&drawing->plot, x / drawing->curves->end),
                   mw_plot_y(&drawing->plot, rate)};
}

static void line_to(const Drawing *drawing, double x, double rate) {
  MwPoint point = locate(drawing, x, rate);
  cairo_line_to(drawing->chart->cr, point.x, point.y);
}

static void draw_band(const Drawing *drawing, int series) {
  const MwCurve *curve = &drawing->curves->curves[series];
  cairo_new_path(drawing->chart->cr);
  for (int i = 0; i < curve->n_points; i++)
    line_to(drawing, curve->x[i], curve->y[i].high);
  for (int i = curve->n_points - 1; i >= 0; i--)
    line_to(drawing, curve->x[i], curve->y[i].low);
  mw_fill(drawing->chart->cr, mw_fade(mw_series_ink(drawing->chart, series), 0.22));
}

static void draw_curve(const Drawing *drawing, int series) {
  cairo_t *cr = drawing->chart->cr;
  const MwCurve *curve = &drawing->curves->curves[series];
  gboolean is_chosen = series == drawing->curves->chosen;
  cairo_push_group(cr);
  if (is_chosen)
    draw_band(drawing, series);
  cairo_new_path(cr);
  for (int i = 0; i < curve->n_points; i++)
    line_to(drawing, curve->x[i], curve->y[i].rate);
  mw_series_stroke(drawing->chart, series, is_chosen ? 2.5 : 1.6);
  cairo_pop_group_to_source(cr);
  cairo_paint_with_alpha(cr, curve->is_dim ? 0.45 : 1);
}

/* Negative where the curve does not reach. */
static double rate_at(const MwCurve *curve, double x) {
  for (int i = 1; i < curve->n_points; i++)
    if (x <= curve->x[i])
      return mw_lerp(curve->y[i - 1].rate, curve->y[i].rate,
                     MAX(0, x - curve->x[i - 1]) / (curve->x[i] - curve->x[i - 1]));
  return -1;
}

/* A knob with an arrowhead to each side, to say that it can be dragged. */
static void draw_handle(const MwChart *chart, MwPoint center) {
  mw_path_box(chart->cr, center, 20, 11, 5.5);
  mw_fill(chart->cr, mw_chart_ink(chart, 1));
  for (int side = -1; side <= 1; side += 2) {
    MwPoint head[] = {{center.x + 2 * side, center.y - 3},
                      {center.x + 6.5 * side, center.y},
                      {center.x + 2 * side, center.y + 3}};
    mw_path_line(chart->cr, head, G_N_ELEMENTS(head));
    mw_fill(chart->cr, mw_chart_paper(chart));
  }
}

static void draw_marker(const Drawing *drawing) {
  const MwChart *chart = drawing->chart;
  const MwCurves *curves = drawing->curves;
  double rate = rate_at(&curves->curves[curves->chosen], curves->marker);
  MwPoint point = locate(drawing, curves->marker, rate);
  MwPoint handle = {floor(point.x) + 0.5, 5.5};
  mw_chart_rule(chart, handle, (MwPoint){handle.x, drawing->plot.bottom}, 0.8);
  draw_handle(chart, handle);
  if (rate < 0)
    return;
  mw_path_circle(chart->cr, (MwPoint){handle.x, point.y}, 4);
  mw_stroke(chart->cr, mw_chart_paper(chart), 3);
  mw_fill(chart->cr, mw_series_ink(chart, curves->chosen));
}

void mw_draw_curves(const MwChart *chart, const MwCurves *curves) {
  Drawing drawing = {chart, curves, plot_within(chart)};
  mw_chart_draw_rate_grid(chart, &drawing.plot);
  mw_chart_draw_ticks(chart, &drawing.plot, curves->end);
  for (int i = 1; i <= MW_N_SERIES; i++)
    draw_curve(&drawing, (curves->chosen + i) % MW_N_SERIES);
  if (curves->marker > 0)
    draw_marker(&drawing);
  cairo_new_path(chart->cr);
}
