#include "engine/blast.h"

#include "engine/aim.h"
#include "engine/fish.h"

/* What goes off, and where. */
typedef struct {
  MwCell cell;
  MwItem item;
  bool from_jam;
} Shot;

static const MwPlaced nothing_left = {MW_NO_CELL};

static bool stops_beam(const MwBoard *board, MwCell cell) {
  return (mw_board_thing(board, cell)->traits & MW_STOPS_BEAM) ||
         mw_thing_is(board->things, board->cover.thing[cell], MW_STOPS_BEAM);
}

/* Beams that start side by side, and run this way and its opposite. */
static MwMask cast_beams(const MwBoard *board, MwMask starts, MwDirection direction) {
  const MwDirection ways[] = {direction, mw_opposite(direction)};
  MwMask lit = starts;
  MW_FOR_EACH_CELL(start, starts) {
    for (int i = 0; i < 2; i++) {
      MwCell cell = mw_cell_step(start, ways[i]);
      for (; cell != MW_NO_CELL;
           cell = stops_beam(board, cell) ? MW_NO_CELL : mw_cell_step(cell, ways[i]))
        mw_mask_add(&lit, cell);
    }
  }
  return lit;
}

static MwMask area_of(const MwGame *game, MwBlast blast, MwCell center, int reach) {
  bool may_stop = game->stage->traits & MW_STOPS_BEAM;
  switch (blast) {
  case MW_BLAST_ROWS:
    return may_stop ? cast_beams(&game->board, mw_mask_around(center, reach, 0), MW_LEFT)
                    : mw_mask_around(center, reach, MW_MAX_SIZE);
  case MW_BLAST_COLUMNS:
    return may_stop ? cast_beams(&game->board, mw_mask_around(center, 0, reach), MW_UP)
                    : mw_mask_around(center, MW_MAX_SIZE, reach);
  case MW_BLAST_SQUARE:
    return mw_mask_around(center, reach, reach);
  case MW_BLAST_CROSS:
    return mw_mask_or(mw_mask_of(center), mw_mask_neighbors(mw_mask_of(center)));
  default:
    return mw_mask_around(center, MW_MAX_SIZE, MW_MAX_SIZE);
  }
}

static void strike(MwWave *wave, Shot shot, MwBlast blast, int reach) {
  MwMask area = area_of(wave->game, blast, shot.cell, reach);
  MW_EMIT(wave->sink, MW_EVENT_BLAST, shot.cell, .item = shot.item, .blast = blast, .amount = reach,
          .cells = mw_mask_and(area, mw_layout_places(&wave->game->stage->level.layout)));
  mw_aim_blast(wave, area, shot.from_jam);
}

/* Returns the pieces of that color. */
static MwMask strike_color(MwWave *wave, Shot bomb, MwColor color) {
  const MwBoard *board = &wave->game->board;
  MwMask pieces = mw_board_find_colors(board, 1U << color);
  if (wave->sink) {
    MW_EMIT(wave->sink, MW_EVENT_BLAST, bomb.cell, .item = bomb.item, .blast = MW_BLAST_COLOR,
            .cells = pieces);
    MW_FOR_EACH_CELL(cell, pieces)
      MW_EMIT(wave->sink, MW_EVENT_RAY, cell, bomb.cell, mw_board_get(board, cell));
  }
  mw_aim_blast(wave, pieces, bomb.from_jam);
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

/* Returns the fish's target, or MW_NO_CELL. */
static MwCell send_fish(MwWave *wave, Shot fish, bool carries) {
  MwCell target = mw_fish_choose(wave, fish.from_jam);
  if (target != MW_NO_CELL) {
    MW_EMIT(wave->sink, MW_EVENT_FISH, target, fish.cell, fish.item, .amount = carries);
    mw_aim_blast(wave, mw_mask_of(target), fish.from_jam);
  }
  return target;
}

static void fire(MwWave *wave, Shot shot) {
  bool cross = mw_stage_rules(wave->game->stage)->wrapped == MW_WRAPPED_CROSS;
  switch (shot.item.thing) {
  case MW_STRIPED_ROW:
    strike(wave, shot, MW_BLAST_ROWS, 0);
    break;
  case MW_STRIPED_COLUMN:
    strike(wave, shot, MW_BLAST_COLUMNS, 0);
    break;
  case MW_WRAPPED:
    strike(wave, shot, cross ? MW_BLAST_CROSS : MW_BLAST_SQUARE, 1);
    break;
  case MW_FISH:
    send_fish(wave, shot, false);
    break;
  case MW_COLOR_BOMB:
    mw_aim_match(wave, strike_color(wave, shot, commonest_color(&wave->game->board)));
    break;
  default:
    strike(wave, shot, MW_BLAST_SQUARE, shot.item.layers);
  }
}

void mw_blast_fire(MwWave *wave, MwPlaced source) {
  fire(wave, (Shot){source.cell, source.item, mw_mask_has(&wave->game->board.jam, source.cell)});
}

void mw_blast_fire_fuses(MwWave *wave) {
  MwMask fish = MW_NO_CELLS;
  MwItem items[MW_MAX_CELLS];
  for (int i = 0; i < wave->n_fuses; i++) {
    MwPlaced fuse = wave->fuses[i];
    items[fuse.cell] = fuse.item;
    if (fuse.item.thing == MW_FISH)
      mw_mask_add(&fish, fuse.cell);
    else
      mw_blast_fire(wave, fuse);
  }
  wave->n_fuses = 0;
  while (mw_mask_any(fish)) {
    MwCell cell = mw_mask_first_read(fish);
    mw_blast_fire(wave, (MwPlaced){cell, items[cell]});
    mw_mask_remove(&fish, cell);
  }
}

static void swap_with_bomb(MwWave *wave, Shot bomb, Shot other) {
  MwBoard *board = &wave->game->board;
  MwMask pieces = strike_color(wave, bomb, other.item.color);
  if (!mw_board_is(board, other.cell, MW_SPECIAL)) {
    mw_aim_match(wave, pieces);
    return;
  }
  mw_mask_remove(&wave->muted, other.cell);
  MW_FOR_EACH_CELL(cell, pieces) {
    if (mw_board_is_covered(board, cell) || mw_item_equal(mw_board_get(board, cell), other.item))
      continue;
    mw_board_set(board, cell, other.item);
    MW_EMIT(wave->sink, MW_EVENT_CHANGE, cell, .item = other.item);
  }
}

static MwPlaced charge_left_by(const MwWave *wave, Shot wrapped, int reach) {
  bool twice = mw_stage_rules(wave->game->stage)->wrapped == MW_WRAPPED_TWICE;
  if (!twice || wrapped.item.thing != MW_WRAPPED)
    return nothing_left;
  return (MwPlaced){wrapped.cell, mw_layered(MW_CHARGE, reach)};
}

static MwPlaced swap_with_fish(MwWave *wave, Shot fish, Shot other) {
  fish.cell = wave->to;
  if (other.item.thing == MW_FISH) {
    for (int i = 0; i < 3; i++)
      send_fish(wave, fish, false);
    return nothing_left;
  }
  other.cell = send_fish(wave, fish, true);
  if (other.cell == MW_NO_CELL)
    return nothing_left;
  fire(wave, other);
  return charge_left_by(wave, other, 1);
}

static MwPlaced swap_stripes_and_wrapped(MwWave *wave, Shot moved, Shot other) {
  int wrapped = (moved.item.thing == MW_WRAPPED) + (other.item.thing == MW_WRAPPED);
  if (wrapped == 2) {
    strike(wave, moved, MW_BLAST_SQUARE, 2);
    return charge_left_by(wave, moved, 2);
  }
  strike(wave, moved, MW_BLAST_ROWS, wrapped);
  strike(wave, moved, MW_BLAST_COLUMNS, wrapped);
  return nothing_left;
}

MwPlaced mw_blast_swap(MwWave *wave) {
  const MwBoard *board = &wave->game->board;
  wave->muted = mw_mask_or(mw_mask_of(wave->from), mw_mask_of(wave->to));
  bool from_jam = mw_mask_meets(wave->muted, board->jam);
  mw_aim_blast(wave, wave->muted, from_jam);

  Shot moved = {wave->to, mw_board_get(board, wave->to), from_jam};
  Shot other = {wave->from, mw_board_get(board, wave->from), from_jam};
  if (moved.item.thing == MW_COLOR_BOMB && other.item.thing == MW_COLOR_BOMB)
    strike(wave, moved, MW_BLAST_BOARD, 0);
  else if (moved.item.thing == MW_COLOR_BOMB)
    swap_with_bomb(wave, moved, other);
  else if (other.item.thing == MW_COLOR_BOMB)
    swap_with_bomb(wave, other, moved);
  else if (moved.item.thing == MW_FISH)
    return swap_with_fish(wave, moved, other);
  else if (other.item.thing == MW_FISH)
    return swap_with_fish(wave, other, moved);
  else
    return swap_stripes_and_wrapped(wave, moved, other);
  return nothing_left;
}
