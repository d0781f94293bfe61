#include "app/editor/spot.h"

#include <glib.h>
#include <math.h>

/* In cells: a little more than a wall is thick. */
#define ON_A_WALL 0.18

MwCell mw_cell_at(const MwLayout *layout, MwSpot spot) {
  bool inside =
      spot.row >= 0 && spot.row < layout->rows && spot.col >= 0 && spot.col < layout->cols;
  return inside ? mw_cell((int)spot.row, (int)spot.col) : MW_NO_CELL;
}

MwCell mw_cell_nearest(const MwLayout *layout, MwSpot spot) {
  return mw_cell((int)CLAMP(spot.row, 0, layout->rows - 1),
                 (int)CLAMP(spot.col, 0, layout->cols - 1));
}

MwEdge mw_edge_at(const MwLayout *layout, MwSpot spot, double reach) {
  MwCell cell = mw_cell_at(layout, spot);
  if (cell == MW_NO_CELL)
    return MW_NO_EDGE;
  double down = spot.row - floor(spot.row), across = spot.col - floor(spot.col);
  const double distances[MW_N_DIRECTIONS] = {
      [MW_UP] = down, [MW_DOWN] = 1 - down, [MW_LEFT] = across, [MW_RIGHT] = 1 - across};
  MwEdge nearest = MW_NO_EDGE;
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    MwCell beyond = mw_cell_step(cell, side);
    if (mw_layout_contains(layout, beyond) && distances[side] <= reach) {
      nearest = (MwEdge){MIN(cell, beyond), MAX(cell, beyond)};
      reach = distances[side];
    }
  }
  return nearest;
}

MwEdge mw_wall_at(const MwLayout *layout, MwSpot spot) {
  MwEdge edge = mw_edge_at(layout, spot, ON_A_WALL);
  bool walled = mw_edge_exists(edge) && mw_links_has(&layout->fixtures.walls, edge.a, edge.b);
  return walled ? edge : MW_NO_EDGE;
}
