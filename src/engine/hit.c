#include "engine/hit.h"

#include "engine/ground.h"

static const MwScoring *scoring(const MwWave *wave) {
  return &wave->game->stage->level.settings.scoring;
}

static bool is_resisted(const MwWave *wave, MwCell cell) {
  return wave->game->stage->has_resistant && !mw_mask_has(&wave->targets.hurtful, cell);
}

/* Takes one layer off jelly, a blocker or a cover, unless it resists. Returns what is left of it.
 * `whole` is all the cells of a cake. */
static MwItem peel(MwWave *wave, MwCell cell, MwItem item, MwMask whole) {
  MwGame *game = wave->game;
  if (is_resisted(wave, cell))
    return item;
  MW_EMIT(wave->sink, MW_EVENT_HIT, cell, .item = item, .cells = whole);
  mw_wave_score(wave, cell, scoring(wave)->layer);
  game->hurt |= mw_thing_set(item.thing);
  game->peeled[item.thing]++;
  game->collected_things[item.thing] += item.layers == 1;
  return mw_layered(item.thing, item.layers - 1);
}

static void light_fuse(MwWave *wave, MwCell cell, MwItem special) {
  wave->fuses[wave->n_fuses++] = (MwPlaced){cell, special};
  if (special.thing == MW_WRAPPED && mw_stage_rules(wave->game->stage)->wrapped == MW_WRAPPED_TWICE)
    mw_wave_make(wave, cell, mw_item(MW_CHARGE));
}

static inline void clear_content(MwWave *wave, MwCell cell, bool grouped) {
  MwGame *game = wave->game;
  MwItem item = mw_board_get(&game->board, cell);
  unsigned traits = game->board.plane[MW_PLANE_TRAITS][cell];
  MW_EMIT(wave->sink, MW_EVENT_HIT, cell, .item = item);
  mw_board_empty(&game->board, cell);
  if (traits & MW_PRIMED)
    return;
  game->tally.cleared++;
  if (item.color != MW_NO_COLOR)
    game->collected_colors[item.color]++;
  if (!grouped)
    mw_wave_score(wave, cell, scoring(wave)->blast);
  if (traits & MW_PLAIN)
    return;
  game->collected_things[mw_thing(game->board.things, item.thing)->family]++;
  if ((traits & MW_SPECIAL) && !mw_mask_has(&wave->muted, cell))
    light_fuse(wave, cell, item);
}

/* Returns whether something kept the hit from the cell's floor. */
static bool hit_shield(MwWave *wave, MwCell cell) {
  MwBoard *board = &wave->game->board;
  if (mw_board_is_covered(board, cell))
    mw_board_set_cover(board, cell,
                       peel(wave, cell, mw_coat_get(&board->cover, cell), MW_NO_CELLS));
  else if (mw_board_is(board, cell, MW_BLOCKER))
    mw_board_set(board, cell, peel(wave, cell, mw_board_get(board, cell), MW_NO_CELLS));
  else
    return mw_board_thing(board, cell)->traits & MW_IMMUNE;
  return true;
}

static inline void hit_cell(MwWave *wave, MwCell cell, bool grouped) {
  MwBoard *board = &wave->game->board;
  /* Nearly every hit is on a plain piece, and one under a cover does not have that trait. */
  if (!mw_board_is(board, cell, MW_PLAIN) && hit_shield(wave, cell)) {
    mw_mask_remove(&wave->spent, cell);
    return;
  }
  if (!mw_board_is(board, cell, MW_VACANT))
    clear_content(wave, cell, grouped);
  if (board->floor.thing[cell] != MW_NOTHING)
    mw_coat_set(&board->floor, cell,
                peel(wave, cell, mw_coat_get(&board->floor, cell), MW_NO_CELLS));
}

/* Cakes go first, so that a hit which finds its cake already gone does not go on to the jelly.
 * Returns the targets that are left. */
static MwMask hit_cakes(MwWave *wave, MwMask targets) {
  MwBoard *board = &wave->game->board;
  MwMask bare = mw_board_uncovered(board, mw_board_find_contents(board, MW_LARGE));
  MW_FOR_EACH_CELL(cell, mw_mask_and(targets, bare)) {
    if (mw_board_is(board, cell, MW_VACANT))
      continue;
    MwMask whole = mw_cakes_cells(&wave->game->stage->cakes, cell);
    MwItem rest = peel(wave, cell, mw_board_get(board, cell), whole);
    MW_FOR_EACH_CELL(part, whole)
      mw_board_set(board, part, rest);
  }
  return mw_mask_minus(targets, bare);
}

/* Most hits are on a plain piece with nothing under it, and with no events to report all that is
 * left of those is counting. Returns the other targets. */
static MwMask clear_plain_pieces(MwWave *wave, MwMask targets, MwMask grouped) {
  MwGame *game = wave->game;
  MwBoard *board = &game->board;
  MwMask plain = mw_mask_and(targets, mw_board_find_traits(board, MW_PLAIN));
  if (game->stage->has_floor)
    plain = mw_mask_minus(plain, mw_board_find_coat(board, &board->floor));
  int count = 0;
  MW_FOR_EACH_CELL(cell, plain) {
    game->collected_colors[__builtin_ctz(board->plane[MW_PLANE_COLOR][cell])]++;
    mw_board_empty(board, cell);
    count++;
  }
  game->tally.cleared += count;
  MwMask blasted = mw_mask_minus(plain, grouped);
  if (mw_mask_any(blasted))
    mw_wave_score(wave, MW_NO_CELL, (int64_t)mw_mask_count(blasted) * scoring(wave)->blast);
  return mw_mask_minus(targets, plain);
}

void mw_hit_targets(MwWave *wave, MwMask grouped) {
  const MwStage *stage = wave->game->stage;
  MwMask targets = mw_mask_minus(mw_mask_and(wave->targets.all, stage->cells), wave->spent);
  if (stage->traits & MW_LARGE)
    targets = hit_cakes(wave, targets);
  wave->spent = mw_mask_or(wave->spent, targets);
  MwMask others = wave->sink ? targets : clear_plain_pieces(wave, targets, grouped);
  if (mw_mask_any(others))
    MW_FOR_EACH_CELL(cell, others)
      hit_cell(wave, cell, mw_mask_has(&grouped, cell));

  if (stage->things & mw_thing_set(MW_JAM))
    mw_spread_jam(wave->game, mw_mask_and(mw_mask_and(targets, wave->spent), wave->targets.jammy),
                  wave->sink);
  if (stage->things & mw_thing_set(MW_TREASURE))
    mw_unearth_treasures(wave->game, wave->sink);
}
