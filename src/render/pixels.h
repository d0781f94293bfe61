/* What can be told from the pixels of an image of 32 bits a pixel. */
#pragma once

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

bool mw_image_is_opaque(cairo_surface_t *image);

/* The color that one would call it by, as 0xRRGGBB. False if nothing of it shows. */
bool mw_image_find_main_color(cairo_surface_t *image, uint32_t *rgb);
