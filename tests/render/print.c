#include "print.h"

cairo_t *begin_print(int scale) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_surface_set_device_scale(surface, scale, scale);
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  cairo_set_source_rgb(cr, 0.2, 0.2, 0.2);
  cairo_paint(cr);
  return cr;
}

Print end_print(cairo_t *cr) {
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  g_assert_false(cairo_has_current_point(cr));
  cairo_surface_flush(cairo_get_target(cr));
  const guint32 *pixel = (const guint32 *)cairo_image_surface_get_data(cairo_get_target(cr));
  Print print;
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++, pixel++)
      print.gray[y][x] =
          (30 * (*pixel >> 16 & 255) + 59 * (*pixel >> 8 & 255) + 11 * (*pixel & 255)) / 100;
  cairo_destroy(cr);
  return print;
}

Print blank_print(void) {
  return end_print(begin_print(1));
}

int difference(Print a, Print b) {
  int count = 0;
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      count += ABS(a.gray[y][x] - b.gray[y][x]) > 16;
  return count;
}

Print print_icon(MwPainter *painter, const MwThings *things, MwItem item, int size) {
  cairo_t *cr = begin_print(1);
  mw_painter_draw_icon(painter, cr, things, item, 0, 0, size);
  return end_print(cr);
}

MwViewport viewport_of(const MwLayout *layout) {
  return mw_viewport_fit(layout->rows, layout->cols, SIDE, SIDE, CELL);
}

Print print_layout(MwPainter *painter, const MwLayout *layout) {
  cairo_t *cr = begin_print(1);
  MwViewport viewport = viewport_of(layout);
  mw_painter_draw_layout(painter, cr, &viewport, layout);
  return end_print(cr);
}

void assert_all_differ(const Print *prints, guint count, int least) {
  for (guint i = 0; i < count; i++)
    for (guint j = 0; j < i; j++)
      if (difference(prints[i], prints[j]) < least)
        g_test_fail_printf("Prints %u and %u differ in only %d pixels", j, i,
                           difference(prints[i], prints[j]));
}
