/* All that could ever happen in a level, cell by cell. It starts from the board as painted and adds
 * whatever any rule could make of what it has so far, until nothing is new: a blocker that a match
 * can hit opens its cell, pieces fall through, and those match in turn. It never counts layers,
 * pieces or moves. As in reach.h, each set may be too large but never too small. */
#pragma once

#include "engine/swaps.h"

typedef struct {
  MwMask holds[MW_MAX_THINGS]; /* where each thing could be; MW_NOTHING is an empty cell */
  MwMask colors[MW_N_COLORS];  /* where a piece of each could be */
  MwMask big_charges;          /* where one could be left */
  MwThingSet several;          /* the families of which there could be two at once */
  MwMask uncovered;
  MwMask stirred; /* where a change could complete a match */
  MwSwaps swaps;

  MwMask matched[MW_N_COLORS]; /* the cells of each color's groups */
  MwMask bombed[MW_N_COLORS];  /* the pieces that a color bomb aims at */
  MwMask blasted;

  MwMask spent;
  MwMask taken[MW_MAX_THINGS]; /* where each could lose a layer, be cleared or leave */
} MwRange;

void mw_range_find(MwRange *range, const MwStage *stage);

/* Where a content with any of these traits could be. */
MwMask mw_range_find_contents(const MwRange *range, const MwStage *stage, unsigned any_of_traits);

/* The cells that any match or blast could hit, but for the hits beside a match. */
MwMask mw_range_struck(const MwRange *range);

/* The cells from which a thing could get to one where it is taken. */
MwMask mw_range_prospects(const MwRange *range, const MwStage *stage, MwThing thing);
