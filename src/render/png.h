/* Reads the PNG files that paint programs write. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

enum { MW_PNG_MAX_SIDE = 8192 };

/* Whether it begins like one. */
gboolean mw_png_is(GBytes *file);

/* As many as it claims, or 0 if it is no PNG. */
guint64 mw_png_count_pixels(GBytes *file);

/* An image of 32 bits a pixel, whatever the file has. The error does not name the file. */
cairo_surface_t *mw_png_decode(GBytes *file, GError **error);
