/* Large things. All four cells of a cake hold the same item, and nothing says which corner each is:
 * so a cake survives any flip or move of the board, and half of one can be stored. */
#pragma once

#include "engine/layout.h"

typedef struct {
  MwMask corners;   /* the top left cell of each whole one */
  MwMask leftovers; /* cells of a large thing that are part of no whole one */
} MwCakes;

MwCakes mw_cakes_find(const MwLayout *layout);

/* The four cells of the whole cake that this cell is part of; otherwise the cell alone. */
MwMask mw_cakes_cells(const MwCakes *cakes, MwCell cell);
