#include "render/charts/heat-map.h"

#include "render/art/outline.h"

/* It grows lighter all the way, and stands out from the board's deep blue. */
static MwInk heat_ink(double share) {
  static const MwInk stops[] = {0x5b1f8aff, 0xb5367aff, 0xf1703fff, 0xfdc83aff, 0xfcf9b0ff};
  const int last = G_N_ELEMENTS(stops) - 1;
  double place = CLAMP(share, 0, 1) * last;
  int below = MIN((int)place, last - 1);
  return mw_mix(stops[below], stops[below + 1], place - below);
}

char *mw_heat_map_describe(const MwHeatMap *map, double value) {
  if (map->style == MW_AS_PERCENT)
    return g_strdup_printf(value > 0 && value < 0.01 ? "<1%%" : "%.0f%%", 100 * value);
  return g_strdup_printf(value > 0 && value < 9.95 ? "%.1f" : "%.0f", value);
}

/* The wash lets the cell's content show, and the number has a plate of its own. */
static void draw_figure(const MwChart *chart, const MwHeatMap *map, double value, MwPoint center,
                        double size) {
  double share = value / map->most, text_size = CLAMP(size * 0.25, 9, 15);
  /* Large text, as far as four characters still fit the cell. */
  text_size = CLAMP(size * 0.34, text_size, text_size * MAX(chart->text_scale, 1));
  MwInk ink = heat_ink(share);
  mw_path_box(chart->cr, center, size - 2, size - 2, size * 0.12);
  mw_fill(chart->cr, mw_fade(ink, mw_lerp(0.35, 0.75, share)));
  MwPoint plate = {center.x, center.y + size * 0.45 - text_size * 0.7};
  mw_path_box(chart->cr, plate, MIN(size - 3, text_size * 3), text_size * 1.25, text_size * 0.4);
  mw_fill(chart->cr, mw_fade(MW_INK_SHADOW, chart->lighting & MW_HIGH_CONTRAST ? 1 : 0.75));
  g_autofree char *text = mw_heat_map_describe(map, value);
  mw_chart_write(chart, (MwLettering){plate, 0.5, MW_INK_WHITE, text_size, TRUE}, text);
}

static void path_arrow(cairo_t *cr, MwPoint center, double angle, double length, double width) {
  double tip = length / 2, neck = tip - width * 1.3;
  MwPoint corners[] = {{-tip, -width / 2},   {neck, -width / 2}, {neck, -width * 1.15}, {tip, 0},
                       {neck, width * 1.15}, {neck, width / 2},  {-tip, width / 2}};
  cairo_save(cr);
  cairo_translate(cr, center.x, center.y);
  cairo_rotate(cr, angle);
  mw_path_line(cr, corners, G_N_ELEMENTS(corners));
  cairo_close_path(cr);
  cairo_restore(cr);
}

static void draw_arrow(cairo_t *cr, double share, MwPoint heading, MwPoint center, double size) {
  double width = size * mw_lerp(0.1, 0.28, share);
  if (mw_distance(MW_ORIGIN, heading) > 0) {
    path_arrow(cr, center, mw_direction(MW_ORIGIN, heading), size * mw_lerp(0.4, 0.8, share),
               width);
  } else {
    mw_path_circle(cr, center, width * 1.2);
    cairo_new_sub_path(cr);
    cairo_arc_negative(cr, center.x, center.y, width * 0.6, 2 * G_PI, 0);
  }
  mw_stroke(cr, mw_fade(MW_INK_SHADOW, 0.7), 2);
  mw_fill(cr, heat_ink(mw_lerp(0.25, 1, share)));
}

static void dim_board(cairo_t *cr, const MwViewport *viewport, MwMask cells) {
  mw_begin_in_cells(cr, viewport);
  mw_path_outline(cr, cells, 0);
  mw_fill(cr, mw_fade(MW_INK_SHADOW, 0.35));
  mw_end_in_cells(cr);
}

void mw_draw_heat_map(const MwChart *chart, const MwViewport *viewport, const MwHeatMap *map) {
  double size = viewport->cell_size;
  if (map->most <= 0 || size <= 0)
    return;
  dim_board(chart->cr, viewport, map->cells);
  MW_FOR_EACH_CELL(cell, map->cells) {
    double value = map->values[cell];
    MwPoint center = {viewport->x + mw_cell_center(cell).x * size,
                      viewport->y + mw_cell_center(cell).y * size};
    if (value > 0 && map->style == MW_AS_ARROW)
      draw_arrow(chart->cr, value / map->most, map->headings[cell], center, size);
    else if (value > 0)
      draw_figure(chart, map, value, center, size);
  }
  cairo_new_path(chart->cr);
}

void mw_draw_heat_scale(const MwChart *chart, const MwHeatMap *map) {
  enum { STEPS = 6 };
  const double left_room = mw_chart_grow(chart, 22), right_room = mw_chart_grow(chart, 34);
  if (map->most <= 0)
    return;
  double y = chart->height / 2, step = (chart->width - left_room - right_room) / STEPS;
  for (int i = 0; i < STEPS; i++) {
    double share = i / (STEPS - 1.0);
    MwPoint center = {left_room + (i + 0.5) * step, y};
    if (map->style == MW_AS_ARROW) {
      draw_arrow(chart->cr, share, (MwPoint){1, 0}, center, step);
    } else {
      mw_path_box(chart->cr, center, step - 2, 10, 2);
      mw_stroke(chart->cr, mw_chart_ink(chart, 0.25), 1);
      mw_fill(chart->cr, heat_ink(share));
    }
  }
  g_autofree char *least = mw_heat_map_describe(map, 0),
                  *most = mw_heat_map_describe(map, map->most);
  MwInk ink = mw_chart_ink(chart, 0.8);
  mw_chart_write(chart, (MwLettering){{left_room - 3, y}, 1, ink}, least);
  mw_chart_write(chart, (MwLettering){{chart->width - right_room + 3, y}, 0, ink}, most);
}
