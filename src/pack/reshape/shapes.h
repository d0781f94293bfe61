/* The places that the drawing tools cover. */
#pragma once

#include "pack/reshape/parts.h"

/* One place in each row or column, whichever there are more of. It is the same from either end. */
MwMask mw_shape_line(MwCell from, MwCell to);

/* Between any two opposite corners. */
MwMask mw_shape_rectangle(MwCell a, MwCell b);

/* The places that can be reached from `start` by steps between neighbors that are alike in the
 * parts being painted. The flood never passes between a cell and a hole or a gap. */
MwMask mw_shape_flood(const MwLayout *layout, MwCell start, MwParts painted);

typedef struct {
  MwCell corner; /* at the top left */
  int rows, cols;
} MwBounds;

/* The smallest rectangle around them; all zeros for none. */
MwBounds mw_mask_bounds(MwMask places);
