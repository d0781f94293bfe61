#include "engine/aim.h"

/* What a hit on the cell would take a layer from. */
static const MwThingInfo *first_to_peel(const MwBoard *board, MwCell cell) {
  if (mw_board_is_covered(board, cell))
    return mw_thing(board->things, board->cover.thing[cell]);
  if (mw_board_is(board, cell, MW_BLOCKER))
    return mw_board_thing(board, cell);
  return mw_thing(board->things, board->floor.thing[cell]);
}

static MwMask with_cells_beside(MwMask pieces, MwMask blockers) {
  return mw_mask_or(pieces, mw_mask_and(mw_mask_neighbors(pieces), blockers));
}

static void find_hurtful(MwWave *wave, MwMask pieces, MwMask blockers) {
  const MwBoard *board = &wave->game->board;
  while (mw_mask_any(pieces)) {
    MwColorSet color = 1U << mw_board_color(board, mw_mask_first(&pieces));
    MwMask alike = mw_mask_and(pieces, mw_board_find_colors(board, color));
    MW_FOR_EACH_CELL(cell, with_cells_beside(alike, blockers))
      if (!(first_to_peel(board, cell)->resists & color))
        mw_mask_add(&wave->targets.hurtful, cell);
    pieces = mw_mask_minus(pieces, alike);
  }
}

void mw_aim_match(MwWave *wave, MwMask pieces) {
  const MwStage *stage = wave->game->stage;
  MwMask blockers = MW_NO_CELLS, cells = pieces;
  if (stage->traits & MW_BLOCKER) {
    blockers = mw_board_find_traits(&wave->game->board, MW_BLOCKER);
    cells = with_cells_beside(pieces, blockers);
  }
  wave->targets.all = mw_mask_or(wave->targets.all, cells);
  if (stage->has_resistant)
    find_hurtful(wave, pieces, blockers);
}
