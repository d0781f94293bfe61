/* Where a tutorial's bubble stands in the area of a board. */
#pragma once

#include "engine/direction.h"
#include "render/viewport.h"

#include <cairo.h>

enum { MW_BUBBLE_MARGIN = 12 };

/* `wanted` has the bubble's own size. It is given less height if it would otherwise cover the swap,
 * and where there is room it also keeps clear of the pieces that the swap can match. `swap` may
 * have no cells. */
cairo_rectangle_int_t mw_place_bubble(int width, int height, const MwViewport *viewport,
                                      MwEdge swap, cairo_rectangle_int_t wanted);
