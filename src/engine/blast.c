#include "engine/blast.h"

#include "engine/hit.h"

static MwMask area_of(MwBlast blast, MwCell center, int reach) {
  switch (blast) {
  case MW_BLAST_ROWS:
    return mw_mask_around(center, reach, MW_MAX_SIZE);
  case MW_BLAST_COLUMNS:
    return mw_mask_around(center, MW_MAX_SIZE, reach);
  case MW_BLAST_SQUARE:
    return mw_mask_around(center, reach, reach);
  case MW_BLAST_CROSS:
    return mw_mask_or(mw_mask_of(center), mw_mask_neighbors(mw_mask_of(center)));
  default:
    return mw_mask_around(center, MW_MAX_SIZE, MW_MAX_SIZE);
  }
}

static MwMask strike(MwWave *wave, MwPlaced source, MwBlast blast, int reach) {
  MW_EMIT(wave->sink, MW_EVENT_BLAST, source.cell, .item = source.item, .blast = blast,
          .amount = reach);
  return area_of(blast, source.cell, reach);
}

static MwMask strike_color(MwWave *wave, MwPlaced bomb, MwColor color) {
  const MwBoard *board = &wave->game->board;
  MwMask pieces = mw_board_find_colors(board, 1U << color);
  if (wave->sink) {
    MW_EMIT(wave->sink, MW_EVENT_BLAST, bomb.cell, .item = bomb.item, .blast = MW_BLAST_COLOR);
    MW_FOR_EACH_CELL(cell, pieces)
      MW_EMIT(wave->sink, MW_EVENT_RAY, cell, bomb.cell, mw_board_get(board, cell));
  }
  return pieces;
}

static MwColor commonest_color(const MwBoard *board) {
  MwColor commonest = 0;
  int most = 0;
  for (MwColor color = 0; color < MW_N_COLORS; color++) {
    int count = mw_mask_count(mw_board_find_colors(board, 1U << color));
    if (count > most) {
      most = count;
      commonest = color;
    }
  }
  return commonest;
}

MwMask mw_blast_fire(MwWave *wave, MwPlaced source) {
  MwGame *game = wave->game;
  switch (source.item.thing) {
  case MW_STRIPED_ROW:
    return strike(wave, source, MW_BLAST_ROWS, 0);
  case MW_STRIPED_COLUMN:
    return strike(wave, source, MW_BLAST_COLUMNS, 0);
  case MW_WRAPPED: {
    bool cross = mw_stage_rules(game->stage)->wrapped == MW_WRAPPED_CROSS;
    return strike(wave, source, cross ? MW_BLAST_CROSS : MW_BLAST_SQUARE, 1);
  }
  case MW_COLOR_BOMB:
    return mw_with_blockers_beside(game, strike_color(wave, source, commonest_color(&game->board)));
  default:
    return strike(wave, source, MW_BLAST_SQUARE, source.item.layers);
  }
}

static MwMask swap_with_bomb(MwWave *wave, MwPlaced bomb, MwPlaced other) {
  MwBoard *board = &wave->game->board;
  MwMask pieces = strike_color(wave, bomb, other.item.color);
  if (other.item.thing == MW_PIECE)
    return mw_with_blockers_beside(wave->game, pieces);

  mw_mask_remove(&wave->muted, other.cell);
  MW_FOR_EACH_CELL(cell, pieces) {
    if (board->cover[cell] || mw_item_equal(mw_board_get(board, cell), other.item))
      continue;
    mw_board_set(board, cell, other.item);
    MW_EMIT(wave->sink, MW_EVENT_CHANGE, cell, .item = other.item);
  }
  return pieces;
}

static MwMask swap_specials(MwWave *wave, MwPlaced moved, MwPlaced other, MwItem *leaves) {
  int bombs = (moved.item.thing == MW_COLOR_BOMB) + (other.item.thing == MW_COLOR_BOMB);
  if (bombs == 2)
    return strike(wave, moved, MW_BLAST_BOARD, 0);
  if (bombs == 1)
    return moved.item.thing == MW_COLOR_BOMB ? swap_with_bomb(wave, moved, other)
                                             : swap_with_bomb(wave, other, moved);

  int wrapped = (moved.item.thing == MW_WRAPPED) + (other.item.thing == MW_WRAPPED);
  if (wrapped == 2) {
    if (mw_stage_rules(wave->game->stage)->wrapped == MW_WRAPPED_TWICE)
      *leaves = mw_layered(MW_CHARGE, 2);
    return strike(wave, moved, MW_BLAST_SQUARE, 2);
  }
  MwMask rows = strike(wave, moved, MW_BLAST_ROWS, wrapped);
  return mw_mask_or(rows, strike(wave, moved, MW_BLAST_COLUMNS, wrapped));
}

MwMask mw_blast_swap(MwWave *wave, MwItem *leaves) {
  const MwBoard *board = &wave->game->board;
  MwPlaced moved = {wave->to, mw_board_get(board, wave->to)};
  MwPlaced other = {wave->from, mw_board_get(board, wave->from)};
  MwMask swapped = mw_mask_or(mw_mask_of(wave->from), mw_mask_of(wave->to));
  wave->muted = swapped;
  return mw_mask_or(swapped, swap_specials(wave, moved, other, leaves));
}
