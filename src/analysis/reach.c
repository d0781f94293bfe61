#include "analysis/reach.h"

MwMask mw_reach_passable_at_best(const MwStage *stage) {
  return mw_mask_minus(stage->cells, mw_layout_find_traits(&stage->level.layout, MW_IMMUNE));
}

MwMask mw_reach_entries(const MwStage *stage, MwMask passable) {
  MwMask entries = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, passable)
    if (stage->refill != MW_REFILL_NONE && mw_mask_has(&stage->routes.sources, cell))
      mw_mask_add(&entries, cell);
  return entries;
}

MwMask mw_reach_sheltered(const MwStage *stage) {
  MwMask sheltered = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, stage->cells) {
    MwCell top = cell, above;
    while ((above = stage->routes.feeder[top]) != MW_NO_CELL &&
           mw_board_is(&stage->board, above, MW_VACANT | MW_FALLS))
      top = above;
    if (!mw_mask_has(&stage->routes.sources, top))
      mw_mask_add(&sheltered, cell);
  }
  return sheltered;
}

MwMask mw_reach_from(const MwStage *stage, MwMask start, MwMask passable) {
  MwMask sliding = mw_stage_rules(stage)->diagonal ? mw_reach_sheltered(stage) : MW_NO_CELLS;
  MwMask reached = start, before;
  do {
    before = reached;
    MwMask aslant = mw_mask_down(mw_mask_or(mw_mask_left(reached), mw_mask_right(reached)));
    reached = mw_mask_or(reached, mw_mask_and(aslant, mw_mask_and(sliding, passable)));
    MW_FOR_EACH_CELL(cell, mw_mask_minus(passable, reached))
      if (stage->routes.feeder[cell] >= 0 && mw_mask_has(&reached, stage->routes.feeder[cell]))
        mw_mask_add(&reached, cell);
  } while (!mw_mask_equal(reached, before));
  return reached;
}

MwMask mw_reach_of_refills(const MwStage *stage) {
  MwMask passable = mw_reach_passable_at_best(stage);
  return mw_reach_from(stage, mw_reach_entries(stage, passable), passable);
}
