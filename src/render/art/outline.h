/* The rounded outline of any set of cells. */
#pragma once

#include "engine/mask.h"

#include <cairo.h>

/* Replaces the path, in cells. The outline lies `grow` outside the cells, or inside if that is
 * negative, and outlines that differ only in `grow` run parallel. */
void mw_path_outline(cairo_t *cr, MwMask cells, double grow);
