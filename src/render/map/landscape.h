/* The country that a level map leads through, by day or by night. */
#pragma once

#include "render/map/trail.h"

#include <cairo.h>

typedef struct {
  guint n_levels;
  guint reached; /* the level up to which the path is marked as walked */
  gboolean dark;
  gboolean plain; /* for high contrast: only the road and its two ends, on a bare ground */
} MwLandscape;

/* Draws the strip from `left`, in the map's units, with that edge at x = 0. Strips that are drawn
 * apart join without a seam. */
void mw_landscape_draw(const MwLandscape *landscape, cairo_t *cr, double left, double width);
