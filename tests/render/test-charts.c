/* Charts and heat maps, in grayscale: none of them may rely on color. */
#include "print.h"
#include "render/charts/heat-map.h"
#include "render/charts/histogram.h"
#include "render/charts/rates.h"

static MwChart begin_chart(void) {
  return (MwChart){begin_print(1), SIDE, SIDE, .lighting = MW_DARK};
}

/* The box around the pixels in which two prints differ. */
static MwPlot find_change(Print a, Print b) {
  MwPlot box = {SIDE, SIDE, -1, -1};
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (ABS(a.gray[y][x] - b.gray[y][x]) > 16)
        box = (MwPlot){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x), MAX(box.bottom, y)};
  return box;
}

static Print print_bar(const MwRate *rate) {
  MwChart chart = begin_chart();
  mw_draw_rate_bar(&chart, 2, rate);
  return end_print(chart.cr);
}

static void test_a_bar_shows_its_rate_and_interval(void) {
  MwPlot bar = find_change(print_bar(NULL), print_bar(&(MwRate){0.25, 0.25, 0.25}));
  g_assert_cmpfloat_with_epsilon(bar.right, SIDE * 0.25, 1.5);
  MwPlot whiskers =
      find_change(print_bar(&(MwRate){0.5, 0.5, 0.5}), print_bar(&(MwRate){0.5, 0.25, 0.75}));
  g_assert_cmpfloat_with_epsilon(whiskers.left, SIDE * 0.25, 2);
  g_assert_cmpfloat_with_epsilon(whiskers.right, SIDE * 0.75, 2);
}

static void test_series_differ_by_their_dashes(void) {
  Print prints[MW_N_SERIES];
  for (int series = 0; series < MW_N_SERIES; series++) {
    MwChart chart = begin_chart();
    mw_draw_series_key(&chart, series);
    prints[series] = end_print(chart.cr);
  }
  assert_all_differ(prints, MW_N_SERIES, 30);
}

static Print print_curves(const MwCurves *curves) {
  MwChart chart = begin_chart();
  mw_draw_curves(&chart, curves);
  return end_print(chart.cr);
}

static void test_the_handle_stands_where_a_drag_put_it(void) {
  static const MwCurves bare = {.end = 40};
  for (int x = 50; x <= 100; x += 25) {
    MwCurves marked = {.end = 40,
                       .marker = mw_curves_place_at(&(MwChart){.width = SIDE}, &bare, x)};
    MwPlot handle = find_change(print_curves(&bare), print_curves(&marked));
    g_assert_cmpfloat_with_epsilon((handle.left + handle.right) / 2, x, 1.5);
  }
  g_assert_cmpfloat(mw_curves_place_at(&(MwChart){.width = SIDE}, &bare, -500), ==, 0);
  g_assert_cmpfloat(mw_curves_place_at(&(MwChart){.width = SIDE}, &bare, 500), ==, 40);
}

static void test_only_the_chosen_curve_has_a_band(void) {
  static const MwCurves bare = {.end = 40};
  MwCurves curves = {{[1] = {2, {0, 40}, {{0.6, 0.3, 0.9}, {0.6, 0.3, 0.9}}}}, .end = 40};
  MwPlot line = find_change(print_curves(&bare), print_curves(&curves));
  curves.chosen = 1;
  MwPlot band = find_change(print_curves(&bare), print_curves(&curves));
  g_assert_cmpfloat(line.bottom - line.top, <, 4);
  g_assert_cmpfloat(band.bottom - band.top, >, SIDE / 3.0);
  g_assert_cmpfloat_with_epsilon((band.top + band.bottom) / 2, (line.top + line.bottom) / 2, 1.5);
}

static Print print_histogram(const MwHistogram *histogram) {
  MwChart chart = begin_chart();
  mw_draw_histogram(&chart, histogram);
  return end_print(chart.cr);
}

static void test_a_score_is_drawn_in_its_bin(void) {
  MwHistogram empty = mw_histogram(2, 2900, (int[MW_N_STARS]){0}), won = empty, lost = empty;
  g_assert_cmpfloat(empty.end, ==, 3000);
  mw_histogram_add(&won, 1250, TRUE);
  mw_histogram_add(&lost, 1250, FALSE);
  g_assert_cmpint(won.won[12], ==, 1);
  MwPlot bar = find_change(print_histogram(&empty), print_histogram(&won));
  g_assert_cmpint(mw_histogram_bin_at(&(MwChart){.width = SIDE}, (bar.left + bar.right) / 2), ==,
                  12);
  g_assert_cmpint(difference(print_histogram(&won), print_histogram(&lost)), >, 50);
  mw_histogram_add(&won, 1e18, TRUE);
  g_assert_cmpint(won.won[MW_N_BINS - 1], ==, 1);
}

static void test_stars_stay_on_the_chart_and_apart(void) {
  MwHistogram far = mw_histogram(2, 0, (int[]){INT32_MAX - 2, INT32_MAX - 1, INT32_MAX});
  MwHistogram starless = far;
  memset(starless.stars, 0, sizeof starless.stars);
  g_assert_cmpfloat(far.end, >, INT32_MAX);
  MwPlot stars = find_change(print_histogram(&starless), print_histogram(&far));
  g_assert_cmpfloat(stars.right, <, SIDE - 1);
  g_assert_cmpfloat(stars.right - stars.left, >, 55);
}

/* The middle cell of three by three. */
static Print print_heat(MwHeatStyle style, double value, MwPoint heading) {
  MwChart chart = begin_chart();
  MwHeatMap map = {style, mw_mask_rectangle(mw_cell(0, 0), 3, 3), .most = 1};
  map.values[mw_cell(1, 1)] = value;
  map.headings[mw_cell(1, 1)] = heading;
  mw_draw_heat_map(&chart, &(MwViewport){3, 3, 0, 0, 40}, &map);
  return end_print(chart.cr);
}

static void test_heat_stays_in_its_cell_and_reads_in_gray(void) {
  const MwPoint down = {0, 1};
  for (MwHeatStyle style = MW_AS_PERCENT; style <= MW_AS_ARROW; style++) {
    Print prints[] = {print_heat(style, 0, down), print_heat(style, 0.2, down),
                      print_heat(style, 0.6, down), print_heat(style, 1, down)};
    assert_all_differ(prints, G_N_ELEMENTS(prints), 40);
    MwPlot box = find_change(prints[0], prints[3]);
    g_assert_cmpfloat(MIN(box.left, box.top), >=, 40);
    g_assert_cmpfloat(MAX(box.right, box.bottom), <, 80);
  }
}

static void test_arrows_show_their_heading(void) {
  Print prints[] = {
      print_heat(MW_AS_ARROW, 1, (MwPoint){0, 5}), print_heat(MW_AS_ARROW, 1, (MwPoint){0, -5}),
      print_heat(MW_AS_ARROW, 1, (MwPoint){5, 0}), print_heat(MW_AS_ARROW, 1, MW_ORIGIN)};
  assert_all_differ(prints, G_N_ELEMENTS(prints), 80);
}

static void test_the_scale_names_its_top(void) {
  Print prints[2];
  for (int i = 0; i < 2; i++) {
    MwChart chart = begin_chart();
    mw_draw_heat_scale(&chart, &(MwHeatMap){MW_AS_NUMBER, .most = i ? 17 : 4.2});
    prints[i] = end_print(chart.cr);
  }
  g_assert_cmpint(difference(prints[0], prints[1]), >, 10);
  g_assert_cmpfloat(find_change(prints[0], prints[1]).left, >, SIDE * 0.7);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/charts/a-bar-shows-its-rate-and-interval",
                  test_a_bar_shows_its_rate_and_interval);
  g_test_add_func("/charts/series-differ-by-their-dashes", test_series_differ_by_their_dashes);
  g_test_add_func("/charts/the-handle-stands-where-a-drag-put-it",
                  test_the_handle_stands_where_a_drag_put_it);
  g_test_add_func("/charts/only-the-chosen-curve-has-a-band",
                  test_only_the_chosen_curve_has_a_band);
  g_test_add_func("/charts/a-score-is-drawn-in-its-bin", test_a_score_is_drawn_in_its_bin);
  g_test_add_func("/charts/stars-stay-on-the-chart-and-apart",
                  test_stars_stay_on_the_chart_and_apart);
  g_test_add_func("/charts/heat-stays-in-its-cell-and-reads-in-gray",
                  test_heat_stays_in_its_cell_and_reads_in_gray);
  g_test_add_func("/charts/arrows-show-their-heading", test_arrows_show_their_heading);
  g_test_add_func("/charts/the-scale-names-its-top", test_the_scale_names_its_top);
  return g_test_run();
}
