/* Where the pointer is, in a board's own terms. */
#pragma once

#include "engine/layout.h"

/* In cells from the top left corner, so that the middle of cell 0,0 is 0.5, 0.5. */
typedef struct {
  double row, col;
} MwSpot;

#define MW_OFF_THE_BOARD ((MwSpot){-1, -1})

static inline MwSpot mw_middle_of(MwCell cell) {
  return (MwSpot){mw_row(cell) + 0.5, mw_col(cell) + 0.5};
}

#define MW_NO_EDGE ((MwEdge){MW_NO_CELL, MW_NO_CELL})

/* MW_NO_CELL off the board. */
MwCell mw_cell_at(const MwLayout *layout, MwSpot spot);
MwCell mw_cell_nearest(const MwLayout *layout, MwSpot spot);

/* The nearest edge of the spot's cell that is no further off than `reach`, or MW_NO_EDGE. The rim
 * of the board has no edges. */
MwEdge mw_edge_at(const MwLayout *layout, MwSpot spot, double reach);

/* The wall that the spot is right on, or MW_NO_EDGE. */
MwEdge mw_wall_at(const MwLayout *layout, MwSpot spot);

/* Spawners, scripts and exits are drawn jutting out of their cells. A spot on such a part, where
 * there is no other cell, gives the middle of the cell that it belongs to; any other gives itself.
 */
MwSpot mw_spot_drawn_in(const MwLayout *layout, MwSpot spot);

static inline bool mw_edge_exists(MwEdge edge) {
  return edge.a != MW_NO_CELL;
}

static inline bool mw_edge_equal(MwEdge one, MwEdge other) {
  return one.a == other.a && one.b == other.b;
}
