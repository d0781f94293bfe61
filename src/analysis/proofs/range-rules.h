/* The rules of the game as they act on a range. Each adds what could follow from what is there,
 * and never takes anything away. Only for the files of range.h. */
#pragma once

#include "analysis/proofs/range.h"
#include "analysis/ways.h"

static inline void mw_widen(MwMask *mask, MwMask more) {
  *mask = mw_mask_or(*mask, more);
}

/* For a thing that enters or is made, and so could be again and again. */
static inline void mw_range_bring(MwRange *range, const MwStage *stage, MwThing thing,
                                  MwMask cells) {
  mw_widen(&range->holds[thing], cells);
  if (mw_mask_any(cells))
    range->several |= mw_thing_set(mw_thing(stage->board.things, thing)->family);
}

static inline bool mw_range_is_in(const MwStage *stage, MwThing thing, MwLayer layer) {
  return mw_thing(stage->board.things, thing)->layer == layer;
}

/* Where a thing of this layer with any of these traits could be. */
MwMask mw_range_find_traits(const MwRange *range, const MwStage *stage, MwLayer layer,
                            unsigned any_of_traits);

/* Where a piece could have this color and not be hidden. */
MwMask mw_range_find_showing(const MwRange *range, const MwStage *stage, MwColor color);

/* The steps that the layout has, whether or not anything comes to take them. */
typedef struct {
  MwWays falls, rides;
} MwTracks;

void mw_tracks_find(MwTracks *tracks, const MwStage *stage);

/* Refills, falls, swaps, conveyors, growth and shuffles. */
void mw_range_move(MwRange *range, const MwStage *stage, const MwTracks *tracks);

/* Matches, the specials that they make, and where those fire. */
void mw_range_aim(MwRange *range, const MwStage *stage);

/* What the hits do, and what leaves by an exit. */
void mw_range_take(MwRange *range, const MwStage *stage);
