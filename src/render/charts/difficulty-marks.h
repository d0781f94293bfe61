/* How the levels are drawn in the difficulty chart. */
#pragma once

#include "render/charts/difficulty-bins.h"

/* The intervals and the shapes of these MwBin. */
void mw_draw_bins(const MwChart *chart, const MwDifficultyMap *map, const GArray *bins);

/* On whole pixels, which is by far the quickest to fill, and at least `least` high. */
void mw_add_extent(cairo_t *cr, const MwPlot *plot, MwExtent across, MwExtent rates, int least);

/* The color of a level that is measured, and of the selection. */
MwInk mw_measured_ink(const MwChart *chart);
