#include "app/editor/spot.h"

#include <glib.h>
#include <math.h>

/* In cells, and each a little more than is drawn. */
#define ON_A_WALL 0.18
#define JUTTING 0.35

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

static bool juts_out(const MwLayout *layout, MwCell cell, MwDirection side) {
  const MwFixtures *fixtures = &layout->fixtures;
  if (side == fixtures->flows[cell])
    return mw_mask_has(&fixtures->exits, cell);
  return side == mw_opposite(fixtures->flows[cell]) &&
         (mw_fixtures_spawner_at(fixtures, cell) >= 0 ||
          mw_fixtures_script_at(fixtures, cell) >= 0);
}

MwSpot mw_spot_drawn_in(const MwLayout *layout, MwSpot spot) {
  static const MwSpot inward[MW_N_DIRECTIONS] = {[MW_UP] = {JUTTING, 0},
                                                 [MW_DOWN] = {-JUTTING, 0},
                                                 [MW_LEFT] = {0, JUTTING},
                                                 [MW_RIGHT] = {0, -JUTTING}};
  if (mw_layout_is_cell(layout, mw_cell_at(layout, spot)) ||
      mw_edge_exists(mw_wall_at(layout, spot)))
    return spot;
  for (MwDirection side = 0; side < MW_N_DIRECTIONS; side++) {
    MwCell cell =
        mw_cell_at(layout, (MwSpot){spot.row + inward[side].row, spot.col + inward[side].col});
    if (mw_layout_is_cell(layout, cell) && juts_out(layout, cell, side))
      return mw_middle_of(cell);
  }
  return spot;
}
