/* What the hits of a range could do. A thing that can lose one layer can lose them all. */
#include "analysis/proofs/range-rules.h"

/* The cells where it could take a hit that it does not resist. */
static MwMask find_hurtful(const MwRange *range, const MwThingInfo *thing, MwMask feel_neighbors) {
  MwMask hurtful = range->blasted;
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    if (thing->resists >> color & 1)
      continue;
    MwMask beside = mw_mask_neighbors(mw_mask_or(range->matched[color], range->bombed[color]));
    mw_widen(&hurtful, mw_mask_or(range->matched[color], mw_mask_and(beside, feel_neighbors)));
  }
  return hurtful;
}

static void take_cover(MwRange *range, const MwStage *stage, MwThing thing) {
  const MwThingInfo *info = mw_thing(stage->board.things, thing);
  MwMask feeling =
      info->traits & MW_BLOCKER ? stage->cells : mw_range_find_contents(range, stage, MW_BLOCKER);
  range->taken[thing] = mw_mask_and(range->holds[thing], find_hurtful(range, info, feeling));
  mw_widen(&range->uncovered, range->taken[thing]);
  mw_widen(&range->stirred, range->taken[thing]);
}

static MwMask find_taking(const MwRange *range, const MwStage *stage, const MwThingInfo *thing) {
  if (thing->traits & MW_LEAVES)
    return mw_stage_fixtures(stage)->exits;
  if (thing->traits & MW_IMMUNE)
    return MW_NO_CELLS;
  return find_hurtful(range, thing, thing->traits & MW_BLOCKER ? stage->cells : MW_NO_CELLS);
}

static void take_content(MwRange *range, const MwStage *stage, MwThing thing) {
  const MwThingInfo *info = mw_thing(stage->board.things, thing);
  MwMask exposed = mw_mask_and(range->holds[thing], range->uncovered);
  MwMask taken = mw_mask_and(exposed, find_taking(range, stage, info));
  if (info->traits & MW_LARGE)
    MW_FOR_EACH_CELL(cell, taken)
      mw_widen(&taken, mw_cakes_cells(&stage->cakes, cell));
  range->taken[thing] = taken;
  mw_widen(&range->holds[MW_NOTHING], taken);
  if (!(info->traits & (MW_BLOCKER | MW_IMMUNE)))
    mw_widen(&range->spent, taken);
}

static void take_floor(MwRange *range, const MwStage *stage, MwThing thing) {
  MwMask hurtful = find_hurtful(range, mw_thing(stage->board.things, thing), MW_NO_CELLS);
  range->taken[thing] = mw_mask_and(mw_mask_and(range->holds[thing], range->spent), hurtful);
}

void mw_range_take(MwRange *range, const MwStage *stage) {
  for (int thing = 0; thing < stage->board.things->count; thing++) {
    if (!mw_mask_any(range->holds[thing]))
      continue;
    if (mw_range_is_in(stage, thing, MW_LAYER_COVER))
      take_cover(range, stage, thing);
    else if (mw_range_is_in(stage, thing, MW_LAYER_CONTENT))
      take_content(range, stage, thing);
    else
      take_floor(range, stage, thing);
  }
}
