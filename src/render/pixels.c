#include "render/pixels.h"

#include <glib.h>

enum {
  LEVELS = 3, /* of each channel, by which colors count as alike */
  MOST_SAMPLES_A_SIDE = 64,
  VIVIDNESS = 3, /* how much more a color counts for being pure than for being bright */
};

typedef struct {
  guint alpha, red, green, blue; /* not premultiplied */
} Pixel;

static guint32 word_at(cairo_surface_t *image, int x, int y) {
  const guint8 *row =
      cairo_image_surface_get_data(image) + (gsize)y * cairo_image_surface_get_stride(image);
  guint32 word = ((const guint32 *)row)[x];
  return cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24 ? word | 0xff000000 : word;
}

bool mw_image_is_opaque(cairo_surface_t *image) {
  int width = cairo_image_surface_get_width(image), height = cairo_image_surface_get_height(image);
  if (cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24)
    return true;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (word_at(image, x, y) >> 24 != 0xff)
        return false;
  return true;
}

static Pixel unpack(guint32 word) {
  guint alpha = word >> 24, divisor = MAX(alpha, 1);
  return (Pixel){alpha, MIN(word >> 16 & 0xff, alpha) * 0xff / divisor,
                 MIN(word >> 8 & 0xff, alpha) * 0xff / divisor,
                 MIN(word & 0xff, alpha) * 0xff / divisor};
}

/* Weighted sums of the pixels that are alike. */
typedef struct {
  guint64 weight, red, green, blue;
} Pile;

/* An outline is dark and a highlight is pale, and neither gives a thing its name. */
static void pile_up(Pile *piles, Pixel pixel) {
  guint most = MAX(pixel.red, MAX(pixel.green, pixel.blue));
  guint least = MIN(pixel.red, MIN(pixel.green, pixel.blue));
  guint64 weight = (guint64)pixel.alpha * (1 + most + VIVIDNESS * (most - least));
  guint red = pixel.red * LEVELS >> 8, green = pixel.green * LEVELS >> 8;
  Pile *pile = &piles[(red * LEVELS + green) * LEVELS + (pixel.blue * LEVELS >> 8)];
  pile->weight += weight;
  pile->red += weight * pixel.red;
  pile->green += weight * pixel.green;
  pile->blue += weight * pixel.blue;
}

/* The mean of all the pixels would make a strawberry brown, for its leaves. */
bool mw_image_find_main_color(cairo_surface_t *image, uint32_t *rgb) {
  int width = cairo_image_surface_get_width(image), height = cairo_image_surface_get_height(image);
  Pile piles[LEVELS * LEVELS * LEVELS] = {0};
  for (int y = 0; y < height; y += 1 + height / MOST_SAMPLES_A_SIDE)
    for (int x = 0; x < width; x += 1 + width / MOST_SAMPLES_A_SIDE)
      pile_up(piles, unpack(word_at(image, x, y)));
  Pile most = piles[0];
  for (gsize i = 1; i < G_N_ELEMENTS(piles); i++)
    if (piles[i].weight > most.weight)
      most = piles[i];
  if (most.weight == 0)
    return false;
  *rgb = most.red / most.weight << 16 | most.green / most.weight << 8 | most.blue / most.weight;
  return true;
}
