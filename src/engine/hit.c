#include "engine/hit.h"

static const MwScoring *scoring(const MwWave *wave) {
  return &wave->game->stage->level.settings.scoring;
}

/* Accounts for one layer of jelly, a blocker or a cover. Returns what is left of it. */
static MwItem peel(MwWave *wave, MwCell cell, MwItem item) {
  MW_EMIT(wave->sink, MW_EVENT_HIT, cell, .item = item);
  mw_wave_score(wave, cell, scoring(wave)->layer);
  MwThing family = mw_things[item.thing].family;
  wave->game->peeled[family]++;
  wave->game->collected_things[family] += item.layers == 1;
  return mw_layered(item.thing, item.layers - 1);
}

static void uncover(MwWave *wave, MwCell cell) {
  MwBoard *board = &wave->game->board;
  board->cover[cell] = peel(wave, cell, mw_item(board->cover[cell])).thing;
  /* Setting the content again gives it back the traits that the cover took. */
  mw_board_set(board, cell, mw_board_get(board, cell));
}

static void light_fuse(MwWave *wave, MwCell cell, MwItem special) {
  wave->game->collected_things[mw_things[special.thing].family]++;
  if (mw_mask_has(&wave->muted, cell))
    return;
  wave->fuses[wave->n_fuses++] = (MwPlaced){cell, special};
  if (special.thing == MW_WRAPPED && mw_stage_rules(wave->game->stage)->wrapped == MW_WRAPPED_TWICE)
    mw_wave_make(wave, cell, mw_item(MW_CHARGE));
}

static inline void clear_content(MwWave *wave, MwCell cell, bool grouped) {
  MwGame *game = wave->game;
  MwItem item = mw_board_get(&game->board, cell);
  unsigned traits = game->board.plane[MW_PLANE_TRAITS][cell];
  MW_EMIT(wave->sink, MW_EVENT_HIT, cell, .item = item);
  mw_board_set(&game->board, cell, mw_item(MW_NOTHING));
  if (traits & MW_PRIMED)
    return;
  game->tally.cleared++;
  if (item.color != MW_NO_COLOR)
    game->collected_colors[item.color]++;
  if (!grouped)
    mw_wave_score(wave, cell, scoring(wave)->blast);
  if (traits & MW_SPECIAL)
    light_fuse(wave, cell, item);
}

/* Returns whether the hit reached the floor, which spends the cell. */
static inline bool hit_cell(MwWave *wave, MwCell cell, bool grouped) {
  MwBoard *board = &wave->game->board;
  if (board->cover[cell]) {
    uncover(wave, cell);
    return false;
  }
  if (mw_board_is(board, cell, MW_BLOCKER)) {
    mw_board_set(board, cell, peel(wave, cell, mw_board_get(board, cell)));
    return false;
  }
  if (mw_thing_is(board->plane[MW_PLANE_THING][cell], MW_IMMUNE))
    return false;
  if (!mw_board_is(board, cell, MW_VACANT))
    clear_content(wave, cell, grouped);
  if (board->jelly[cell])
    board->jelly[cell] = peel(wave, cell, mw_layered(MW_JELLY, board->jelly[cell])).layers;
  return true;
}

void mw_hit_cells(MwWave *wave, MwMask targets, MwMask grouped) {
  targets = mw_mask_minus(mw_mask_and(targets, wave->game->stage->cells), wave->spent);
  wave->spent = mw_mask_or(wave->spent, targets);
  MW_FOR_EACH_CELL(cell, targets)
    if (!hit_cell(wave, cell, mw_mask_has(&grouped, cell)))
      mw_mask_remove(&wave->spent, cell);
}

MwMask mw_with_blockers_beside(const MwGame *game, MwMask cells) {
  if (!game->stage->has_blockers)
    return cells;
  MwMask blockers = mw_board_find_traits(&game->board, MW_BLOCKER);
  return mw_mask_or(cells, mw_mask_and(mw_mask_neighbors(cells), blockers));
}
