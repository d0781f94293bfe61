#include "pack/reshape/place-map.h"

MwPlaceMap mw_place_map_shifting(int rows, int cols) {
  MwPlaceMap map;
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    map.to[cell] = mw_cell_offset(cell, rows, cols);
  return map;
}

MwPlaceMap mw_place_map_turning(const MwLayout *layout, MwTurn turn) {
  MwPlaceMap map;
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    map.to[cell] = mw_layout_contains(layout, cell) ? mw_turn_cell(turn, layout, cell) : MW_NO_CELL;
  return map;
}

MwPlaceMap mw_place_map_inserting(MwAxis axis, int position, int count) {
  MwPlaceMap map = mw_place_map_shifting(axis == MW_ROWS ? count : 0, axis == MW_ROWS ? 0 : count);
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++) {
    int line = mw_line_of(cell, axis);
    if (line < position)
      map.to[cell] = cell;
    else if (line + count < position)
      map.to[cell] = MW_NO_CELL;
  }
  return map;
}

MwPlaceMap mw_place_map_resizing(const MwLayout *layout, int rows, int cols, MwAnchor anchor) {
  return mw_place_map_shifting(mw_count_added_at_start(layout, MW_ROWS, rows, anchor),
                               mw_count_added_at_start(layout, MW_COLUMNS, cols, anchor));
}

void mw_place_map_append(MwPlaceMap *map, MwPlaceMap next) {
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    if (map->to[cell] != MW_NO_CELL)
      map->to[cell] = next.to[map->to[cell]];
}
