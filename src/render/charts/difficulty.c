#include "render/charts/difficulty-marks.h"

/* A chart while it is drawn. */
typedef struct {
  const MwChart *chart;
  const MwDifficulty *difficulty;
  MwDifficultyMap map;
  const GArray *bins;
} Drawing;

static MwInk target_ink(const MwChart *chart, double opacity) {
  return mw_fade(mw_chart_color(chart, 0x1b8553ff, 0x8ff0a4ff), opacity);
}

static void fill(const MwChart *chart, MwInk ink) {
  mw_fill(chart->cr, ink);
  cairo_new_path(chart->cr);
}

static void write_number(const Drawing *drawing, int number) {
  const MwPlot *plot = &drawing->map.plot;
  MwPoint at = {mw_difficulty_locate(&drawing->map, number - 0.5, 0).x,
                plot->bottom + 16 + mw_chart_grow(drawing->chart, 9)};
  g_autofree char *text = g_strdup_printf("%d", number);
  if (at.x >= plot->left && at.x <= plot->right)
    mw_chart_write(drawing->chart, (MwLettering){at, 0.5, mw_chart_ink(drawing->chart, 0.7)}, text);
}

static void write_numbers(const Drawing *drawing) {
  const double least_spacing = mw_chart_grow(drawing->chart, 56);
  int step = (int)mw_round_step(least_spacing / mw_difficulty_level_width(&drawing->map));
  MwStretch view = mw_difficulty_levels_in_view(&drawing->map);
  if (step > 2)
    write_number(drawing, 1);
  for (int number = (view.first / step + 1) * step; number <= view.end; number += step)
    write_number(drawing, number);
}

/* Through the plot and the lane under it. */
static double column_height(const Drawing *drawing) {
  return mw_difficulty_lane(&drawing->map) + 8;
}

/* In a short pack a level's whole width would flood the plot, and pass for a win rate of 100%. */
static void add_column(const Drawing *drawing, double left, double right, double height) {
  enum { WIDEST = 40 };
  double inset = round(MAX(right - left - WIDEST, 0) / 2);
  cairo_rectangle(drawing->chart->cr, left + inset, 0, right - left - 2 * inset, height);
}

/* The bar along the top tells it apart from the column under the pointer. */
static void draw_selection(const Drawing *drawing) {
  const MwChart *chart = drawing->chart;
  for (int is_bar = 0; is_bar <= 1; is_bar++) {
    for (guint i = 0; i < drawing->bins->len; i++) {
      const MwBin *bin = &g_array_index(drawing->bins, MwBin, i);
      if (bin->is_selected)
        add_column(drawing, bin->left, bin->right, is_bar ? 2 : column_height(drawing));
    }
    fill(chart, mw_fade(mw_measured_ink(chart), is_bar ? 1 : 0.14));
  }
}

static void shade_level(const Drawing *drawing, int position, double opacity) {
  if (position < 0)
    return;
  double left = round(mw_difficulty_locate(&drawing->map, position, 0).x);
  double right = round(mw_difficulty_locate(&drawing->map, position + 1, 0).x);
  add_column(drawing, left, MAX(right, left + 2), column_height(drawing));
  fill(drawing->chart, mw_chart_ink(drawing->chart, right - left < 4 ? 3 * opacity : opacity));
}

/* The target */

/* Across the view: through its first level, the handles and its last, and out to both edges. */
static GArray *trace_target(const Drawing *drawing) {
  const MwDifficulty *difficulty = drawing->difficulty;
  MwStretch levels = mw_difficulty_levels_in_view(&drawing->map);
  MwStretch handles = mw_difficulty_handles_in_view(&drawing->map);
  int before = MAX(levels.first - 1, 0), after = MIN(levels.end, difficulty->n_levels - 1);
  GArray *line = g_array_new(FALSE, FALSE, sizeof(MwPoint));
  const MwPoint start[] = {{before, difficulty->levels[before].target},
                           {before + 0.5, difficulty->levels[before].target}};
  const MwPoint end[] = {{after + 0.5, difficulty->levels[after].target},
                         {after + 1, difficulty->levels[after].target}};
  g_array_append_vals(line, start, G_N_ELEMENTS(start));
  for (int i = handles.first; i < handles.end; i++) {
    MwPoint point = {difficulty->handles[i].position + 0.5, difficulty->handles[i].target};
    g_array_append_val(line, point);
  }
  return g_array_append_vals(line, end, G_N_ELEMENTS(end));
}

static void line_to(const Drawing *drawing, MwPoint point, double higher_by) {
  MwPoint to = mw_difficulty_locate(&drawing->map, point.x, point.y + higher_by);
  cairo_line_to(drawing->chart->cr, to.x, to.y);
}

static void draw_target_line(const Drawing *drawing) {
  cairo_t *cr = drawing->chart->cr;
  const MwPlot *plot = &drawing->map.plot;
  g_autoptr(GArray) line = trace_target(drawing);
  cairo_save(cr);
  cairo_rectangle(cr, plot->left, plot->top, plot->right - plot->left, plot->bottom - plot->top);
  cairo_clip(cr);
  for (guint i = 0; i < line->len; i++)
    line_to(drawing, g_array_index(line, MwPoint, i), drawing->difficulty->margin);
  for (guint i = line->len; i-- > 0;)
    line_to(drawing, g_array_index(line, MwPoint, i), -drawing->difficulty->margin);
  fill(drawing->chart, target_ink(drawing->chart, 0.13));
  cairo_restore(cr);
  for (guint i = 0; i < line->len; i++)
    line_to(drawing, g_array_index(line, MwPoint, i), 0);
  mw_stroke(cr, target_ink(drawing->chart, 1), 1.6);
  cairo_new_path(cr);
}

/* Where the line would be a blur, this is all that it covers. */
static void draw_target_extents(const Drawing *drawing, double margin, double opacity) {
  for (guint i = 0; i < drawing->bins->len; i++) {
    const MwBin *bin = &g_array_index(drawing->bins, MwBin, i);
    mw_add_extent(drawing->chart->cr, &drawing->map.plot, (MwExtent){bin->left, bin->right},
                  (MwExtent){bin->targets.low - margin, bin->targets.high + margin}, 2);
  }
  fill(drawing->chart, target_ink(drawing->chart, opacity));
}

static void draw_target(const Drawing *drawing) {
  if (drawing->difficulty->n_handles == 0)
    return;
  if (mw_difficulty_shows_handles(&drawing->map)) {
    draw_target_line(drawing);
    return;
  }
  draw_target_extents(drawing, drawing->difficulty->margin, 0.13);
  draw_target_extents(drawing, 0, g_array_index(drawing->bins, MwBin, 0).size > 1 ? 0.25 : 1);
}

static void add_square(cairo_t *cr, MwPoint center, int reach) {
  cairo_rectangle(cr, floor(center.x) - reach, floor(center.y) - reach, 2 * reach + 1,
                  2 * reach + 1);
}

/* Squares, as no level's mark is. The marks are drawn over them, so they are the larger. */
static void draw_handles(const Drawing *drawing) {
  const MwChart *chart = drawing->chart;
  const MwDifficulty *difficulty = drawing->difficulty;
  MwStretch handles = mw_difficulty_handles_in_view(&drawing->map);
  int reach = mw_difficulty_level_width(&drawing->map) >= 12 ? 6 : 4;
  for (int i = handles.first; i < handles.end; i++) {
    MwPoint center = mw_difficulty_locate_handle(&drawing->map, i);
    int position = difficulty->handles[i].position;
    bool is_active = position == difficulty->cursor || position == difficulty->hovered;
    add_square(chart->cr, center, reach + is_active);
    fill(chart, target_ink(chart, 1));
    add_square(chart->cr, center, reach - 2);
    fill(chart, mw_chart_paper(chart));
  }
}

/* A mark at the very end of the pack may reach a little past the plot. */
static void clip_to_view(const Drawing *drawing) {
  const MwDifficulty *difficulty = drawing->difficulty;
  const double overhang = 4;
  double left = drawing->map.plot.left - (difficulty->first <= 0 ? overhang : 0);
  double right = drawing->map.plot.right +
                 (difficulty->first + difficulty->span >= difficulty->n_levels ? overhang : 0);
  cairo_rectangle(drawing->chart->cr, left, 0, right - left, drawing->chart->height);
  cairo_clip(drawing->chart->cr);
}

void mw_draw_difficulty(const MwChart *chart, const MwDifficulty *difficulty) {
  MwDifficultyMap map = mw_difficulty_map(chart, difficulty);
  g_autoptr(GArray) bins = mw_difficulty_bins(&map);
  Drawing drawing = {chart, difficulty, map, bins};
  mw_chart_draw_rate_grid(chart, &map.plot);
  write_numbers(&drawing);
  cairo_save(chart->cr);
  clip_to_view(&drawing);
  draw_selection(&drawing);
  shade_level(&drawing, difficulty->hovered, 0.06);
  shade_level(&drawing, difficulty->cursor, 0.1);
  draw_target(&drawing);
  if (mw_difficulty_shows_handles(&map))
    draw_handles(&drawing);
  mw_draw_bins(chart, &map, bins);
  cairo_restore(chart->cr);
}
