/* Drawings for those who see no color, need high contrast, or read large text. */
#include "print.h"
#include "render/art/scheme.h"
#include "render/charts/difficulty.h"

#include <math.h>

/* The luminance and the ratio of WCAG 2. */
static double luminance(MwInk ink) {
  static const double weights[] = {0.2126, 0.7152, 0.0722};
  double sum = 0;
  for (int i = 0; i < 3; i++) {
    double level = (ink >> (24 - 8 * i) & 0xff) / 255.0;
    sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
  }
  return sum;
}

static double contrast(MwInk ink, MwInk ground) {
  double a = luminance(mw_mix(ground, ink | 0xff, (ink & 0xff) / 255.0)), b = luminance(ground);
  return (fmax(a, b) + 0.05) / (fmin(a, b) + 0.05);
}

static void test_charts_stand_out_from_the_paper(void) {
  for (int lighting = 0; lighting < MW_N_LIGHTINGS; lighting++) {
    MwChart chart = {.lighting = lighting};
    MwInk paper = mw_chart_paper(&chart);
    gboolean is_high = lighting & MW_HIGH_CONTRAST;
    g_assert_cmpfloat(contrast(mw_chart_ink(&chart, 0.7), paper), >=, is_high ? 14 : 4.5);
    for (int series = 0; series <= MW_HAND_SERIES; series++)
      g_assert_cmpfloat(contrast(mw_series_ink(&chart, series), paper), >=, is_high ? 7 : 4);
  }
}

static void test_high_contrast_sets_the_board_off(void) {
  for (MwLighting lighting = MW_LIGHT; lighting <= MW_DARK; lighting++) {
    const MwScheme *usual = mw_scheme(lighting), *high = mw_scheme(lighting | MW_HIGH_CONTRAST);
    g_assert_cmpfloat(contrast(high->floor[0], high->floor[1]), >, 1.4);
    g_assert_cmpfloat(contrast(high->rim.base, high->floor[1]), >, 6);
    g_assert_cmpfloat(contrast(high->text, high->sky_bottom), >, 20);
    for (MwColor color = 0; color < MW_N_COLORS; color++)
      g_assert_cmpfloat(contrast(mw_gem_tint(color)->base, high->floor[0]), >,
                        contrast(mw_gem_tint(color)->base, usual->floor[0]));
  }
}

/* Over one cell that fills the print. */
static Print print_mark(MwMark mark, MwLighting lighting) {
  g_autoptr(MwPainter) painter = mw_painter_new();
  cairo_t *cr = begin_print(1);
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_paint(cr);
  mw_painter_set_style(painter, lighting, 1);
  mw_painter_draw_mark(painter, cr, &(MwViewport){1, 1, 0, 0, SIDE}, mw_mask_of(0), mark);
  return end_print(cr);
}

/* Where a row of pixels turns sharply lighter. */
static int count_rises(MwMark mark, int y) {
  Print print = print_mark(mark, MW_LIGHT);
  int rises = 0;
  gboolean was_rising = FALSE;
  for (int x = 10; x < SIDE - 12; x++) {
    gboolean is_rising = print.gray[y][x + 2] > print.gray[y][x] + 50;
    rises += is_rising && !was_rising;
    was_rising = is_rising;
  }
  return rises;
}

static void test_problems_have_shapes(void) {
  enum { ON_THE_OUTLINE = SIDE - 4, THROUGH_THE_SIGN = 16 };
  g_assert_cmpint(count_rises(MW_MARK_WARNING, ON_THE_OUTLINE), >=, 2);
  g_assert_cmpint(count_rises(MW_MARK_ERROR, ON_THE_OUTLINE), ==, 0);
  g_assert_cmpint(count_rises(MW_MARK_ERROR, THROUGH_THE_SIGN), >=, 2);
  g_assert_cmpint(count_rises(MW_MARK_FAULT, THROUGH_THE_SIGN), >=, 2);
  g_assert_cmpint(count_rises(MW_MARK_HOVER, THROUGH_THE_SIGN), ==, 0);
}

static void test_marks_answer_to_high_contrast(void) {
  for (MwMark mark = 0; mark <= MW_MARK_ERROR; mark++)
    g_assert_cmpint(difference(print_mark(mark, MW_LIGHT), print_mark(mark, MW_HIGH_CONTRAST)), >,
                    50);
}

static int ink_of_a_label(double text_scale) {
  MwChart chart = {begin_print(1), SIDE, SIDE, MW_DARK, .text_scale = text_scale};
  mw_chart_write(&chart, (MwLettering){{SIDE / 2.0, SIDE / 2.0}, 0.5, MW_INK_WHITE}, "100%");
  return difference(end_print(chart.cr), blank_print());
}

static void test_charts_grow_with_the_text(void) {
  g_assert_cmpint(ink_of_a_label(2), >, 2 * ink_of_a_label(1));
  const MwChart large = {NULL, 408, 200, .text_scale = 2};
  MwPlot plot = mw_difficulty_map(&large, &(MwDifficulty){.n_levels = 1, .span = 1}).plot;
  g_assert_cmpfloat(plot.left, ==, 84);
  g_assert_cmpfloat(plot.bottom, ==, 148);
  g_assert_cmpfloat(mw_curves_place_at(&large, &(MwCurves){.end = 40}, 234), ==, 20);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sight/charts-stand-out", test_charts_stand_out_from_the_paper);
  g_test_add_func("/sight/the-board-stands-out", test_high_contrast_sets_the_board_off);
  g_test_add_func("/sight/problems-have-shapes", test_problems_have_shapes);
  g_test_add_func("/sight/marks-in-high-contrast", test_marks_answer_to_high_contrast);
  g_test_add_func("/sight/charts-grow", test_charts_grow_with_the_text);
  return g_test_run();
}
