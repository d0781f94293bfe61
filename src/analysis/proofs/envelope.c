#include "analysis/proofs/envelope.h"

static void mark(MwBoard *board, MwPlane plane, MwMask cells, unsigned bits) {
  MW_FOR_EACH_CELL(cell, cells)
    board->plane[plane][cell] |= bits;
}

static MwBoard board_of(const MwStage *stage, const MwEnvelope *envelope) {
  MwBoard board = {
      .things = stage->board.things, .rows = stage->board.rows, .cols = stage->board.cols};
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    mark(&board, MW_PLANE_COLOR, envelope->colors[color], 1U << color);
  mark(&board, MW_PLANE_TRAITS, envelope->movable, MW_SWAPS);
  mark(&board, MW_PLANE_TRAITS, envelope->specials, MW_SPECIAL);
  mark(&board, MW_PLANE_TRAITS, envelope->bombs, MW_WILD);
  return board;
}

MwSwaps mw_envelope_swaps(const MwStage *stage, const MwEnvelope *envelope) {
  MwBoard board = board_of(stage, envelope);
  return mw_swaps_find(&board, stage);
}

bool mw_envelope_matches(const MwStage *stage, MwMask cells, MwMatches *matches) {
  MwBoard board = board_of(stage, &(MwEnvelope){{cells}});
  return mw_matches_find(&board, stage->shapes, matches);
}
