#include "analysis/proofs/reach.h"

MwMask mw_find_ingredients_on_exits(const MwStage *stage) {
  return mw_mask_and(mw_board_find_contents(&stage->board, MW_LEAVES),
                     mw_stage_fixtures(stage)->exits);
}

MwMask mw_reach_passable(const MwStage *stage) {
  const MwBoard *board = &stage->board;
  MwMask leaving = mw_find_ingredients_on_exits(stage);
  MwMask moving =
      mw_mask_or(mw_board_find_contents(board, MW_FALLS | MW_SWAPS), stage->conveyors.looped);
  MwMask lasting =
      mw_mask_minus(mw_board_find_contents(board, MW_IMMUNE), mw_mask_or(leaving, moving));
  return mw_mask_minus(stage->cells, lasting);
}

/* Stops grow, are swapped about and ride on conveyors. And a portal stops what has been through it
 * already. */
static MwMask find_stops_at_any_time(const MwStage *stage) {
  MwMask floating = mw_mask_minus(mw_board_find_contents(&stage->board, MW_SWAPS),
                                  mw_board_find_contents(&stage->board, MW_FALLS));
  if (stage->growing || mw_mask_any(floating))
    return stage->cells;
  MwMask stops = mw_find_stops(stage, &stage->board);
  if (mw_mask_meets(stops, stage->conveyors.looped))
    stops = mw_mask_or(stops, stage->conveyors.looped);
  return mw_mask_or(stops, stage->routes.portals);
}

MwTerrain mw_reach_terrain(const MwStage *stage) {
  return (MwTerrain){mw_reach_passable(stage), find_stops_at_any_time(stage)};
}

MwMask mw_reach_from(const MwStage *stage, MwMask starts, unsigned means) {
  MwWays ways;
  mw_ways_find(&ways, stage, mw_reach_terrain(stage), means);
  return mw_ways_follow(&ways, starts);
}

MwMask mw_reach_to_exits(const MwStage *stage, unsigned means) {
  MwWays ways;
  MwDistances distances;
  mw_ways_find(&ways, stage, mw_reach_terrain(stage), means);
  mw_ways_measure(&ways, mw_stage_fixtures(stage)->exits, &distances);
  MwMask connected = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, stage->cells)
    mw_mask_set(&connected, cell, distances.of[cell] != MW_NO_WAY);
  return connected;
}
