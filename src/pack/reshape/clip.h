/* A piece of a board, of any shape, on its way to somewhere else. */
#pragma once

#include "pack/reshape/turn.h"

/* A portal that was lifted by one end. */
typedef struct {
  uint8_t inside;  /* MwCell of the clip */
  uint8_t outside; /* MwCell of the board */
  bool enters_inside;
} MwTether;

/* A flat value, like a layout. */
typedef struct {
  MwLayout layout; /* just large enough; outside `places` it is as a new board */
  MwMask places;
  int row, col; /* where its top left corner was on the board */

  MwMask rim[MW_N_DIRECTIONS]; /* the places with a wall on that side, toward the outside */

  /* What still ties a lifted clip to its board. */
  MwMask split_spawners; /* where on the board the rest of its spawners are */
  int n_tethers;
  MwTether tethers[MW_MAX_CELLS];
} MwClip;

/* A selection takes the whole of each cake that it touches, the walls around it, and the treasures
 * and portals that lie wholly inside. If it has no place of the layout, the clip has no `places`.
 */
MwClip mw_clip_copy(const MwLayout *layout, MwMask selection);

/* Leaves random pieces in place of what a copy would take. A portal goes with either end. */
void mw_layout_clear(MwLayout *layout, MwMask selection);

/* Copies and clears, for a move within one board: wherever the clip is stamped, a portal with one
 * end in it follows that end, and part of a spawner is still part of it. */
MwClip mw_clip_lift(MwLayout *layout, MwMask selection);

/* As mw_layout_turn(). `row` and `col` change so that its middle stays where it was. */
void mw_clip_turn(MwClip *clip, MwTurn turn);

/* What a stamp left out: a set of these. */
typedef enum {
  MW_MISFIT_OFF_BOARD = 1 << 0,
  MW_MISFIT_THINGS = 1 << 1, /* own things of which the layout has no namesake */
  MW_MISFIT_SPAWNERS = 1 << 2,
  MW_MISFIT_SCRIPTS = 1 << 3,
  MW_MISFIT_TREASURES = 1 << 4,
} MwMisfit;

/* Replaces what is under the clip, with its top left corner at a row and column that may be off
 * the board. Own things become their namesakes. Returns the misfits, or 0. */
unsigned mw_clip_stamp(const MwClip *clip, MwLayout *layout, int row, int col);

/* The places of the layout that such a stamp covers. */
MwMask mw_clip_footprint(const MwClip *clip, const MwLayout *layout, int row, int col);

/* A translated sentence on the gravest of them, or NULL for none. */
const char *mw_misfits_describe(unsigned misfits);
