/* The flow graph: where each cell's content falls next. Holes, walls, portals and flows end here;
 * play sees only edges. The words are those of "Routes" in docs/rules.md. */
#pragma once

#include "engine/layout.h"

enum { MW_N_SIDES = 2 };

typedef struct {
  /* Each holds a cell or MW_NO_CELL. Following `next` always comes to an end. */
  int16_t next[MW_MAX_CELLS];
  int16_t feeder[MW_MAX_CELLS];

  MwMask sources;
  MwMask portals; /* the cells whose next is through a portal */
  MwMask joins;   /* the cells that are not the feeder of their next */
  MwMask circles; /* the cells that would lead back to themselves, had the way not been cut */

  /* By flow and side, the cells that a slide may end in, if the level has slides at all. */
  MwMask slide_ends[MW_N_DIRECTIONS][MW_N_SIDES];
} MwRoutes;

void mw_routes_compile(MwRoutes *routes, const MwLayout *layout);

/* Where a slide that ends in this cell starts. */
static inline MwCell mw_slide_start(MwCell end, MwDirection flow, int side) {
  return mw_cell_step(mw_cell_step(end, mw_opposite(flow)), mw_across(flow, side));
}

/* The cells that things could slide into from these, along one flow and from one side. */
static inline MwMask mw_routes_slides(const MwRoutes *routes, MwMask starts, MwDirection flow,
                                      int side) {
  MwMask ends = mw_mask_step(mw_mask_step(starts, flow), mw_opposite(mw_across(flow, side)));
  return mw_mask_and(ends, routes->slide_ends[flow][side]);
}
