/* Copying from the places of one layout to those of another. Flips, resizes, pastes, mirrors and
 * locks all come down to this, so it alone says how each mechanic travels. */
#pragma once

#include "pack/reshape/parts.h"
#include "pack/reshape/turn.h"

typedef struct {
  const MwLayout *source;
  MwCell to[MW_MAX_CELLS]; /* for each of its places; MW_NO_CELL for one that is left behind */
  MwTurn turn;             /* of whatever points */
  bool turns_gravity;      /* a flow that is down turns too */
  MwMask joinable;         /* a spawner becomes part of one like it in these places of the target */
} MwTransfer;

/* A new board with the things of another. */
MwLayout mw_blank_layout(const MwLayout *like, int rows, int cols);

MwTransfer mw_transfer_turning(const MwLayout *source, MwTurn turn);

/* What would land outside the target is left behind. */
MwTransfer mw_transfer_shifting(const MwLayout *source, int rows, int cols, const MwLayout *target);

MwMask mw_transfer_mask(const MwTransfer *transfer, MwMask places);

/* Copies some parts of some places into a target that has the same things. Items and flows replace
 * what is there, and other fixtures only what is in their way. A portal, a wall and a treasure go
 * if all of their places are among these. Where places are left behind, a treasure shrinks and a
 * cake gives way to random pieces. Returns the parts for which the target's lists had no room. */
MwParts mw_transfer(const MwTransfer *transfer, MwParts parts, MwMask places, MwLayout *target);
