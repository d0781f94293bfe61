#include "engine/compact.h"

#include "engine/column.h"
#include "engine/refill.h"

/* A column of each plane. */
typedef struct {
  MwColumn colors, traits, things, layers;
} Planes;

MW_INLINE Planes load_planes(const MwBoard *board, int col) {
  return (Planes){mw_column_in(board->plane[MW_PLANE_COLOR], col),
                  mw_column_in(board->plane[MW_PLANE_TRAITS], col),
                  mw_column_in(board->plane[MW_PLANE_THING], col),
                  mw_column_in(board->plane[MW_PLANE_LAYERS], col)};
}

MW_INLINE void store_planes(MwBoard *board, int col, Planes planes) {
  MwCell top = mw_cell(0, col);
  mw_column_store(&board->plane[MW_PLANE_COLOR][top], planes.colors);
  mw_column_store(&board->plane[MW_PLANE_TRAITS][top], planes.traits);
  mw_column_store(&board->plane[MW_PLANE_THING][top], planes.things);
  mw_column_store(&board->plane[MW_PLANE_LAYERS][top], planes.layers);
}

/* Closes a gap with nothing fixed above it, and brings in a refill at the top. */
MW_INLINE Planes close_open_gap(Planes planes, int row, MwItem item) {
  MwColumn upper = mw_column_down_to(row);
  return (Planes){
      mw_column_push(planes.colors, upper, 1U << mw_item_color(item)),
      mw_column_push(planes.traits, upper, mw_thing(&mw_built_ins, item.thing)->traits),
      mw_column_push(planes.things, upper, item.thing),
      mw_column_push(planes.layers, upper, item.layers),
  };
}

/* Closes a gap below the row `stop`, which leaves the cell under that row vacant. */
MW_INLINE Planes close_sheltered_gap(Planes planes, int row, int stop) {
  MwColumn head = mw_column_minus(mw_column_down_to(stop + 1), mw_column_down_to(stop));
  MwColumn moving = mw_column_minus(mw_column_down_to(row), mw_column_down_to(stop + 1));
  MwColumn changed = mw_column_or(head, moving);
  MwColumn vacancy = mw_column_and(head, mw_column_repeat(MW_VACANT));
  return (Planes){
      mw_column_lower(planes.colors, moving, changed),
      mw_column_or(mw_column_lower(planes.traits, moving, changed), vacancy),
      mw_column_lower(planes.things, moving, changed),
      mw_column_lower(planes.layers, moving, changed),
  };
}

static void compact_column(MwGame *game, int col, MwRows gaps) {
  Planes planes = load_planes(&game->board, col);
  MwRows stops = ~mw_column_find(planes.traits, MW_VACANT | MW_FALLS);
  for (; gaps; gaps &= gaps - 1) {
    int row = __builtin_ctz(gaps);
    MwRows above = stops & ((1U << row) - 1);
    planes = above ? close_sheltered_gap(planes, row, 31 - __builtin_clz(above))
                   : close_open_gap(planes, row, mw_refill_draw_piece(game, col));
  }
  store_planes(&game->board, col, planes);
}

void mw_compact(MwGame *game, MwMask vacant, MwMask loose) {
  MwMask feeding = mw_mask_down(loose);
  if (game->refill != MW_REFILL_NONE)
    feeding = mw_mask_or(feeding, game->stage->plain_heads);
  MwMask gaps = mw_mask_runs_down(mw_mask_and(vacant, game->stage->plain_cells), feeding);
  for (unsigned cols = mw_mask_columns(gaps); cols; cols &= cols - 1)
    compact_column(game, __builtin_ctz(cols), mw_mask_rows(&gaps, __builtin_ctz(cols)));
}

/* The plain pieces with only such above them, and nothing beneath or beside that a match hurts. */
static MwMask find_carefree(const MwGame *game) {
  const MwStage *stage = game->stage;
  const MwBoard *board = &game->board;
  MwMask cells = mw_mask_runs_down(mw_board_find_traits(board, MW_PLAIN), stage->plain_heads);
  if (stage->has_floor)
    cells = mw_mask_minus(cells, mw_board_find_coat(board, &board->floor));
  if (stage->traits & MW_BLOCKER)
    cells = mw_mask_minus(cells, mw_mask_neighbors(mw_board_find_traits(board, MW_BLOCKER)));
  return cells;
}

bool mw_compact_matched(MwGame *game, MwMask cells) {
  const MwStage *stage = game->stage;
  if (game->refill != MW_REFILL_RANDOM || stage->has_special_chance ||
      (stage->things & mw_thing_set(MW_JAM)))
    return false;
  if (!stage->stays_plain && mw_mask_any(mw_mask_minus(cells, find_carefree(game))))
    return false;
  uint8_t *colors = game->board.plane[MW_PLANE_COLOR];
  int count = 0;
  MW_FOR_EACH_CELL(cell, cells) {
    int col = mw_col(cell);
    game->collected_colors[__builtin_ctz(colors[cell])]++;
    count++;
    MwColor color = mw_stage_draw_color(stage, &game->streams.colors[col]);
    mw_column_store(
        &colors[mw_cell(0, col)],
        mw_column_push(mw_column_in(colors, col), mw_column_down_to(mw_row(cell)), 1U << color));
  }
  game->tally.cleared += count;
  return true;
}
