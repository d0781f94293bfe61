/* Where a reshaping takes each place, for what names places and is no part of a layout. */
#pragma once

#include "pack/reshape/size.h"
#include "pack/reshape/turn.h"

/* It knows no board, so a place may land off the new one. */
typedef struct {
  MwCell to[MW_MAX_CELLS]; /* MW_NO_CELL for one that is gone */
} MwPlaceMap;

MwPlaceMap mw_place_map_shifting(int rows, int cols);

/* As the functions of turn.h and size.h do to this layout. A negative `count` deletes. */
MwPlaceMap mw_place_map_turning(const MwLayout *layout, MwTurn turn);
MwPlaceMap mw_place_map_inserting(MwAxis axis, int position, int count);
MwPlaceMap mw_place_map_resizing(const MwLayout *layout, int rows, int cols, MwAnchor anchor);

/* Makes it go on by another. */
void mw_place_map_append(MwPlaceMap *map, MwPlaceMap next);
