#include "render/charts/chart.h"

#include "render/art/scheme.h"

#include <pango/pangocairo.h>

#define AXIS_TEXT_SIZE 11
#define AXIS_OPACITY 0.35

static const struct {
  MwInk light, dark;
  int n_dashes;
  double dashes[4];
} series_styles[MW_N_SERIES + 1] = {
    {0x77767bff, 0xa9a8aeff, 2, {0.1, 4}},
    {0xc75b00ff, 0xffa348ff, 2, {4, 5}},
    {0x1c71d8ff, 0x78aeedff},
    {0x9141acff, 0xdc8addff, 4, {8, 4.5, 0.1, 4.5}},
    [MW_HAND_SERIES] = {0x1b8553ff, 0x8ff0a4ff},
};

MwInk mw_chart_ink(const MwChart *chart, double opacity) {
  const MwScheme *scheme = mw_scheme(chart->lighting);
  return mw_fade(scheme->text, MIN(opacity * scheme->emphasis, 1));
}

MwInk mw_chart_paper(const MwChart *chart) {
  return mw_scheme(chart->lighting)->paper;
}

MwInk mw_chart_color(const MwChart *chart, MwInk on_light, MwInk on_dark) {
  MwInk ink = chart->lighting & MW_DARK ? on_dark : on_light;
  return chart->lighting & MW_HIGH_CONTRAST ? mw_mix(ink, mw_chart_ink(chart, 1), 0.3) : ink;
}

MwInk mw_series_ink(const MwChart *chart, int series) {
  return mw_chart_color(chart, series_styles[series].light, series_styles[series].dark);
}

void mw_series_stroke(const MwChart *chart, int series, double width) {
  cairo_set_dash(chart->cr, series_styles[series].dashes, series_styles[series].n_dashes, 0);
  mw_stroke(chart->cr, mw_series_ink(chart, series), width);
  cairo_set_dash(chart->cr, NULL, 0, 0);
}

void mw_draw_series_key(const MwChart *chart, int series) {
  double y = floor(chart->height / 2);
  mw_path_line(chart->cr, (MwPoint[]){{1, y}, {chart->width - 1, y}}, 2);
  mw_series_stroke(chart, series, 2);
  cairo_new_path(chart->cr);
}

void mw_chart_write(const MwChart *chart, MwLettering lettering, const char *text) {
  g_autoptr(PangoFontDescription) font = chart->font ? pango_font_description_copy(chart->font)
                                                     : pango_font_description_from_string("Sans");
  pango_font_description_set_absolute_size(
      font,
      PANGO_SCALE * (lettering.size > 0 ? lettering.size : mw_chart_grow(chart, AXIS_TEXT_SIZE)));
  pango_font_description_set_weight(font, lettering.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  g_autoptr(PangoLayout) layout = pango_cairo_create_layout(chart->cr);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, text, -1);
  int width, height;
  pango_layout_get_pixel_size(layout, &width, &height);
  double left = MAX(0, MIN(lettering.at.x - width * lettering.align, chart->width - width));
  cairo_new_path(chart->cr);
  cairo_move_to(chart->cr, round(left), round(lettering.at.y - height / 2.0));
  mw_set_ink(chart->cr, lettering.ink);
  pango_cairo_show_layout(chart->cr, layout);
  cairo_new_path(chart->cr);
}

void mw_chart_rule(const MwChart *chart, MwPoint from, MwPoint to, double opacity) {
  MwPoint ends[] = {{floor(from.x) + 0.5, floor(from.y) + 0.5},
                    {floor(to.x) + 0.5, floor(to.y) + 0.5}};
  mw_path_line(chart->cr, ends, 2);
  mw_stroke(chart->cr, mw_chart_ink(chart, opacity), 1);
  cairo_new_path(chart->cr);
}

double mw_round_step(double least) {
  double power = 1;
  while (5 * power < least)
    power *= 10;
  return least <= power ? power : least <= 2 * power ? 2 * power : 5 * power;
}

/* As short as the step between the numbers allows. */
static char *abbreviate(double number, double step) {
  static const char *const prefixes[] = {"", "k", "M", "G", "T", "P", "E"};
  size_t thousands = 0;
  for (; number > 0 && step >= 1000 && thousands + 1 < G_N_ELEMENTS(prefixes); thousands++) {
    number /= 1000;
    step /= 1000;
  }
  return g_strdup_printf("%.0f%s", number, prefixes[thousands]);
}

void mw_chart_draw_ticks(const MwChart *chart, const MwPlot *plot, double end) {
  const double least_spacing = mw_chart_grow(chart, 40), tick = 3,
               text_below = mw_chart_grow(chart, 12);
  double step = mw_round_step(end * least_spacing / MAX(plot->right - plot->left, 1));
  for (int i = 0; i * step <= end; i++) {
    double x = mw_plot_x(plot, i * step / end);
    g_autofree char *text = abbreviate(i * step, step);
    mw_chart_rule(chart, (MwPoint){x, plot->bottom + 1}, (MwPoint){x, plot->bottom + tick},
                  AXIS_OPACITY);
    mw_chart_write(
        chart, (MwLettering){{x, plot->bottom + text_below}, 0.5, mw_chart_ink(chart, 0.7)}, text);
  }
}

/* A rectangle on whole pixels is quicker than a stroke, which tells in a chart as wide as the
 * window. */
static void rule_across(const MwChart *chart, const MwPlot *plot, double y, double opacity) {
  cairo_new_path(chart->cr);
  cairo_rectangle(chart->cr, plot->left, floor(y), plot->right - plot->left, 1);
  mw_fill(chart->cr, mw_chart_ink(chart, opacity));
  cairo_new_path(chart->cr);
}

void mw_chart_draw_foot(const MwChart *chart, const MwPlot *plot) {
  rule_across(chart, plot, plot->bottom, AXIS_OPACITY);
}

void mw_chart_draw_rate_grid(const MwChart *chart, const MwPlot *plot) {
  mw_chart_draw_foot(chart, plot);
  for (int percent = 25; percent <= 100; percent += 25)
    rule_across(chart, plot, mw_plot_y(plot, percent / 100.0), 0.1);
  for (int percent = 0; percent <= 100; percent += 50) {
    g_autofree char *text = g_strdup_printf("%d%%", percent);
    MwPoint at = {plot->left - 4, floor(mw_plot_y(plot, percent / 100.0))};
    mw_chart_write(chart, (MwLettering){at, 1, mw_chart_ink(chart, 0.7)}, text);
  }
}
