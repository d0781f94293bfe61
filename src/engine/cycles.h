/* Graphs in which each cell leads to at most one other: `next` holds a cell or MW_NO_CELL. */
#pragma once

#include "engine/mask.h"

/* A cell, and all that it leads to in any number of steps. */
MwMask mw_cycles_follow(const int16_t next[MW_MAX_CELLS], MwCell cell);

/* Those of the cells that lead back to themselves. */
MwMask mw_cycles_find(const int16_t next[MW_MAX_CELLS], MwMask cells);
