#include "analysis/proofs/range-rules.h"

#include "engine/match.h"

#include <glib.h>

MwMask mw_range_find_traits(const MwRange *range, const MwStage *stage, MwLayer layer,
                            unsigned any_of_traits) {
  const MwThings *things = stage->board.things;
  MwMask found = MW_NO_CELLS;
  for (int thing = 0; thing < things->count; thing++)
    if (mw_range_is_in(stage, thing, layer) && mw_thing_is(things, thing, any_of_traits))
      mw_widen(&found, range->holds[thing]);
  return found;
}

MwMask mw_range_find_contents(const MwRange *range, const MwStage *stage, unsigned any_of_traits) {
  return mw_range_find_traits(range, stage, MW_LAYER_CONTENT, any_of_traits);
}

MwMask mw_range_find_showing(const MwRange *range, const MwStage *stage, MwColor color) {
  MwMask showing = range->uncovered;
  for (int thing = 0; thing < stage->board.things->count; thing++) {
    const MwThingInfo *info = mw_thing(stage->board.things, thing);
    if (info->layer == MW_LAYER_COVER && !(info->traits & MW_HIDES) &&
        !(info->resists >> color & 1))
      mw_widen(&showing, range->holds[thing]);
  }
  return mw_mask_and(showing, range->colors[color]);
}

MwMask mw_range_struck(const MwRange *range) {
  MwMask struck = range->blasted;
  for (MwColor color = 0; color < MW_N_COLORS; color++)
    mw_widen(&struck, range->matched[color]);
  return struck;
}

static void start_as_painted(MwRange *range, const MwStage *stage) {
  const MwBoard *board = &stage->board;
  *range = (MwRange){.uncovered = mw_board_uncovered(board, stage->cells),
                     .stirred = mw_matched_cells(board, stage->shapes)};
  MwThingSet seen = 0;
  MW_FOR_EACH_CELL(cell, stage->cells) {
    MwThingSet family = mw_thing_set(mw_board_thing(board, cell)->family);
    range->several |= seen & family;
    seen |= family;
    mw_mask_add(&range->holds[mw_board_get(board, cell).thing], cell);
    if (mw_board_is_covered(board, cell))
      mw_mask_add(&range->holds[board->cover.thing[cell]], cell);
    if (board->floor.thing[cell] != MW_NOTHING)
      mw_mask_add(&range->holds[board->floor.thing[cell]], cell);
  }
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    range->colors[color] = mw_board_find_colors(board, 1U << color);
    if (stage->colors >> color & 1)
      mw_widen(&range->colors[color], mw_board_find_undealt(board));
  }
}

static int count_cells(const MwMask *sets, int count) {
  int cells = 0;
  for (int i = 0; i < count; i++)
    cells += mw_mask_count(sets[i]);
  return cells;
}

/* No rule takes anything away, so a range that is no larger is the same. */
static int size_of(const MwRange *range) {
  const MwMask others[] = {range->big_charges, range->uncovered, range->stirred, range->swaps.right,
                           range->swaps.down,  range->blasted,   range->spent};
  return count_cells(range->holds, MW_MAX_THINGS) + count_cells(range->taken, MW_MAX_THINGS) +
         count_cells(range->colors, MW_N_COLORS) + count_cells(range->matched, MW_N_COLORS) +
         count_cells(range->bombed, MW_N_COLORS) + count_cells(others, G_N_ELEMENTS(others)) +
         __builtin_popcountll(range->several);
}

void mw_range_find(MwRange *range, const MwStage *stage) {
  MwTracks tracks;
  mw_tracks_find(&tracks, stage);
  start_as_painted(range, stage);
  for (int before = -1, size; (size = size_of(range)) > before; before = size) {
    mw_range_move(range, stage, &tracks);
    mw_range_aim(range, stage);
    mw_range_take(range, stage);
  }
}
