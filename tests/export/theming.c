#include "export/theming.h"

GFile *write_sheet(guint32 left, guint32 right) {
  guint32 pixels[8][16];
  for (int i = 0; i < 8 * 16; i++)
    pixels[i / 16][i % 16] = i % 16 < 8 ? left : right;
  pixels[7][15] = 0;
  g_autoptr(Image) image = cairo_image_surface_create_for_data(
      (guint8 *)pixels, CAIRO_FORMAT_ARGB32, 16, 8, sizeof pixels[0]);
  GFile *file = scratch("sheet.png");
  g_assert_cmpint(cairo_surface_write_to_png(image, g_file_peek_path(file)), ==, 0);
  return file;
}

MwLoadedTheme *load_index(const char *json) {
  return mw_theme_load(write_json("theme.json", json), &mw_built_ins);
}

guint32 pixel_at(Image *image, int x, int y) {
  cairo_surface_flush(image);
  const guint8 *row =
      cairo_image_surface_get_data(image) + (gsize)y * cairo_image_surface_get_stride(image);
  return ((const guint32 *)row)[x];
}

guint32 ink_of_gem(const MwTheme *theme, MwColor color) {
  g_autoptr(Image) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 20, 20);
  g_autoptr(MwPainter) painter = mw_painter_new();
  cairo_t *cr = cairo_create(image);
  mw_painter_set_theme(painter, theme);
  mw_painter_draw_icon(painter, cr, &mw_built_ins, mw_colored(MW_PIECE, color), 0, 0, 20);
  cairo_destroy(cr);
  return pixel_at(image, 10, 10);
}
