#include "render/picture.h"
#include "support/sketch.h"

#include <cairo.h>
#include <string.h>

/* Four cells by two, so at 20 pixels a cell, with half a cell all round, it takes 100 by 60. */
#define BOARD "r g- F2 # / X @ .* ="

enum { CELL = 20 };

static GBytes *render(MwPictureFormat format, guint copies, const char *title, GError **error) {
  MwLevel level = sketch_level(BOARD);
  sketch_layer(&level.layout, MW_LAYER_FLOOR, "1 2 . . / . . . .");
  sketch_layer(&level.layout, MW_LAYER_COVER, "L . . . / . . . .");
  g_autofree MwFigure *figures = g_new(MwFigure, copies);
  for (guint i = 0; i < copies; i++)
    figures[i] = (MwFigure){title, &level.layout};
  return mw_picture_render(figures, copies, (MwPictureOptions){format, CELL}, error);
}

static int count_in(GBytes *file, const char *text) {
  gsize size, length = strlen(text);
  const char *data = g_bytes_get_data(file, &size);
  int count = 0;
  for (gsize i = 0; i + length <= size; i++)
    count += memcmp(data + i, text, length) == 0;
  return count;
}

static cairo_status_t read_stream(void *stream, unsigned char *data, unsigned length) {
  gssize read = g_input_stream_read(stream, data, length, NULL, NULL);
  return read == length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_READ_ERROR;
}

static void assert_png_size(GBytes *file, int width, int height) {
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(file);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_stream, stream);
  g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpint(cairo_image_surface_get_width(image), ==, width);
  g_assert_cmpint(cairo_image_surface_get_height(image), ==, height);
  cairo_surface_destroy(image);
}

static void test_format_for_name(void) {
  MwPictureFormat format;
  g_assert_true(mw_picture_format_for_name("a.png", &format) && format == MW_PICTURE_PNG);
  g_assert_true(mw_picture_format_for_name("a.png.SVG", &format) && format == MW_PICTURE_SVG);
  g_assert_true(mw_picture_format_for_name("b/a.Pdf", &format) && format == MW_PICTURE_PDF);
  g_assert_false(mw_picture_format_for_name("a.jpg", &format));
  g_assert_false(mw_picture_format_for_name("png", &format));
}

static void test_png(void) {
  g_autoptr(GBytes) one = render(MW_PICTURE_PNG, 1, NULL, NULL);
  g_autoptr(GBytes) sheet = render(MW_PICTURE_PNG, 5, NULL, NULL);
  assert_png_size(one, 100, 60);
  assert_png_size(sheet, 3 * 100, 2 * 60);
}

static void test_svg(void) {
  g_autoptr(GBytes) file = render(MW_PICTURE_SVG, 1, NULL, NULL);
  g_autoptr(GMarkupParseContext) parser =
      g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
  g_assert_true(g_markup_parse_context_parse(parser, g_bytes_get_data(file, NULL),
                                             (gssize)g_bytes_get_size(file), NULL));
  g_assert_true(g_markup_parse_context_end_parse(parser, NULL));
  g_assert_cmpint(count_in(file, "viewBox=\"0 0 100 60\""), ==, 1);
  g_assert_cmpint(count_in(file, "<path"), >, 100);
  g_assert_cmpint(count_in(file, "<image"), ==, 0);
}

static void test_pdf(void) {
  g_autoptr(GBytes) file = render(MW_PICTURE_PDF, 3, NULL, NULL);
  g_assert_cmpmem(g_bytes_get_data(file, NULL), 5, "%PDF-", 5);
  g_assert_cmpint(count_in(file, "%%EOF"), ==, 1);
  g_assert_cmpint(count_in(file, "/MediaBox [ 0 0 100 60 ]"), ==, 3);
  g_assert_cmpint(count_in(file, "/Subtype /Image"), ==, 0);
}

static void test_titles_are_plain_text(void) {
  g_autoptr(GBytes) plain = render(MW_PICTURE_PNG, 1, "a", NULL);
  g_autoptr(GBytes) tagged = render(MW_PICTURE_PNG, 1, "<span>a</span>", NULL);
  g_autoptr(GBytes) unruly =
      render(MW_PICTURE_PNG, 1, "a & \xff\nand a line far too long to fit", NULL);
  g_assert_false(g_bytes_equal(plain, tagged));
  assert_png_size(plain, 140, 81);
  assert_png_size(unruly, 140, 81);
}

static void test_too_large_a_sheet(void) {
  g_autoptr(GError) error = NULL;
  g_assert_null(render(MW_PICTURE_PNG, 40000, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
  g_assert_nonnull(strstr(error->message, "20000 × 12000"));
}

static void test_no_figures(void) {
  g_autoptr(GError) error = NULL;
  g_assert_null(render(MW_PICTURE_PDF, 0, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/picture/format-for-name", test_format_for_name);
  g_test_add_func("/picture/png", test_png);
  g_test_add_func("/picture/svg", test_svg);
  g_test_add_func("/picture/pdf", test_pdf);
  g_test_add_func("/picture/titles-are-plain-text", test_titles_are_plain_text);
  g_test_add_func("/picture/too-large-a-sheet", test_too_large_a_sheet);
  g_test_add_func("/picture/no-figures", test_no_figures);
  return g_test_run();
}
