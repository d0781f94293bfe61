#include "render/png.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNATURE "\x89PNG\r\n\x1a\n"

/* How every PNG begins. Its numbers are big-endian. */
typedef struct {
  char signature[8];
  guint32 chunk_length;
  char chunk_type[4];
  guint32 width, height;
} Head;

typedef struct {
  const guint8 *next;
  gsize left;
} Stream;

static cairo_status_t take(void *data, unsigned char *into, unsigned length) {
  Stream *stream = data;
  if (length > stream->left)
    return CAIRO_STATUS_READ_ERROR;
  memcpy(into, stream->next, length);
  *stream = (Stream){stream->next + length, stream->left - length};
  return CAIRO_STATUS_SUCCESS;
}

gboolean mw_png_is(GBytes *file) {
  gsize size = 0;
  const char *data = g_bytes_get_data(file, &size);
  return size >= sizeof(Head) && memcmp(data, SIGNATURE, strlen(SIGNATURE)) == 0;
}

/* Of one that begins like a PNG, with its sides in this machine's byte order. */
static Head head_of(GBytes *file) {
  Head head;
  memcpy(&head, g_bytes_get_data(file, NULL), sizeof head);
  head.width = GUINT32_FROM_BE(head.width);
  head.height = GUINT32_FROM_BE(head.height);
  return head;
}

guint64 mw_png_count_pixels(GBytes *file) {
  return mw_png_is(file) ? (guint64)head_of(file).width * head_of(file).height : 0;
}

/* A small file can ask for gigabytes, so its size is looked at before Cairo sees it. */
static gboolean check_head(GBytes *file, GError **error) {
  if (!mw_png_is(file)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("This is not a PNG picture."));
    return FALSE;
  }
  guint width = head_of(file).width, height = head_of(file).height;
  if (MAX(width, height) <= MW_PNG_MAX_SIDE)
    return TRUE;
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
              _("The picture is %u × %u pixels, and the limit is %d a side."), width, height,
              MW_PNG_MAX_SIDE);
  return FALSE;
}

/* Takes the image. From version 1.18, Cairo reads 16 bits a channel as floats. */
static cairo_surface_t *in_32_bits(cairo_surface_t *image) {
  cairo_format_t format = cairo_image_surface_get_format(image);
  if (format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24)
    return image;
  cairo_surface_t *copy =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width(image),
                                 cairo_image_surface_get_height(image));
  cairo_t *cr = cairo_create(copy);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_paint(cr);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
  cairo_surface_flush(copy);
  return copy;
}

cairo_surface_t *mw_png_decode(GBytes *file, GError **error) {
  Stream stream = {g_bytes_get_data(file, NULL), g_bytes_get_size(file)};
  if (!check_head(file, error))
    return NULL;
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream(take, &stream);
  if (cairo_surface_status(image) == CAIRO_STATUS_SUCCESS)
    return in_32_bits(image);
  cairo_surface_destroy(image);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                      _("The picture is damaged or cut short."));
  return NULL;
}
