/* A layout's conveyors, joined up into loops. */
#pragma once

#include "engine/layout.h"

typedef struct {
  int16_t next[MW_MAX_CELLS]; /* the cell that each leads to, or MW_NO_CELL */
  MwMask looped;              /* the cells that are in a loop */
  MwMask broken;              /* the conveyor cells that are not */
  MwMask wrapping;            /* the last cell of each line that wraps around to its first */
} MwConveyors;

void mw_conveyors_compile(MwConveyors *conveyors, const MwLayout *layout);

/* The loop that a looped cell is in. */
MwMask mw_conveyors_loop(const MwConveyors *conveyors, MwCell cell);
