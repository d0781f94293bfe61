/* Flipping and rotating. Everything stays with its place, and whatever points turns with it. */
#pragma once

#include "engine/layout.h"

/* Rows and columns are exchanged first, and then the flips apply. */
typedef enum {
  MW_TURN_NONE = 0,
  MW_FLIP_LEFT_RIGHT = 1 << 0,
  MW_FLIP_TOP_BOTTOM = 1 << 1,
  MW_TURN_HALF = MW_FLIP_LEFT_RIGHT | MW_FLIP_TOP_BOTTOM,
  MW_FLIP_DIAGONAL = 1 << 2,
  MW_TURN_CLOCKWISE = MW_FLIP_DIAGONAL | MW_FLIP_LEFT_RIGHT,
  MW_TURN_COUNTERCLOCKWISE = MW_FLIP_DIAGONAL | MW_FLIP_TOP_BOTTOM,
} MwTurn;

/* A board on which everything falls down still does so afterwards. On one with any flow drawn,
 * gravity turns with the board, since a path's unmarked downward stretches are part of it. */
void mw_layout_turn(MwLayout *layout, MwTurn turn);

/* Where places of this layout are once it has turned. */
MwCell mw_turn_cell(MwTurn turn, const MwLayout *layout, MwCell cell);
MwMask mw_turn_mask(MwTurn turn, const MwLayout *layout, MwMask places);

MwDirection mw_turn_direction(MwTurn turn, MwDirection direction);
MwItem mw_turn_item(MwTurn turn, MwItem item);
