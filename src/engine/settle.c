#include "engine/settle.h"

#include "engine/column.h"
#include "engine/deal.h"
#include "engine/slide.h"

static MwThing draw_thing(const MwSpecialChance *chance, MwRandom *random) {
  int half_percent = mw_random_below(random, 200);
  if (half_percent < 2 * chance->striped)
    return half_percent < chance->striped ? MW_STRIPED_ROW : MW_STRIPED_COLUMN;
  return half_percent < 2 * (chance->striped + chance->wrapped) ? MW_WRAPPED : MW_PIECE;
}

/* What enters a column next. */
static inline MwItem draw_refill(MwGame *game, int col) {
  const MwStage *stage = game->stage;
  if (game->refill == MW_REFILL_NONE)
    return mw_item(MW_NOTHING);
  MwItem piece = mw_item(MW_PIECE);
  if (stage->has_special_chance)
    piece.thing = draw_thing(&stage->level.settings.special_chance, &game->streams.specials[col]);
  if (game->refill == MW_REFILL_RANDOM)
    piece.color = mw_stage_draw_color(stage, &game->streams.colors[col]);
  return piece;
}

static inline int lowest_row(MwRows rows) {
  return 31 - __builtin_clz(rows);
}

/* For a column with nothing in the way between its vacant rows and the top: each vacancy is closed
 * by one shift of the planes, which also brings in the refill. */
static inline void compact_column(MwGame *game, int col, MwRows vacant) {
  MwBoard *board = &game->board;
  MwColumn colors = mw_board_column(board, MW_PLANE_COLOR, col);
  MwColumn traits = mw_board_column(board, MW_PLANE_TRAITS, col);
  MwColumn things = mw_board_column(board, MW_PLANE_THING, col);
  MwColumn layers = mw_board_column(board, MW_PLANE_LAYERS, col);
  for (; vacant; vacant &= vacant - 1) {
    MwColumn upper = mw_column_down_to(__builtin_ctz(vacant));
    MwItem item = draw_refill(game, col);
    colors = mw_column_push(colors, upper, 1U << mw_item_color(item));
    traits = mw_column_push(traits, upper, mw_things[item.thing].traits);
    things = mw_column_push(things, upper, item.thing);
    layers = mw_column_push(layers, upper, item.layers);
  }
  MwCell top = mw_cell(0, col);
  mw_column_store(&board->plane[MW_PLANE_COLOR][top], colors);
  mw_column_store(&board->plane[MW_PLANE_TRAITS][top], traits);
  mw_column_store(&board->plane[MW_PLANE_THING][top], things);
  mw_column_store(&board->plane[MW_PLANE_LAYERS][top], layers);
}

static void refill_cell(MwGame *game, MwCell cell, const MwSink *sink) {
  MwItem item = draw_refill(game, mw_col(cell));
  if (item.thing == MW_NOTHING)
    return;
  mw_board_set(&game->board, cell, item);
  MW_EMIT(sink, MW_EVENT_SPAWN, cell, .item = item);
}

/* Follows the flow graph up from a vacant cell to a stop or the source, pulling down what it
 * passes. Adds the cells that it could not feed to `starved`, and returns the last cell on its way.
 */
static MwCell pull_into(MwGame *game, MwCell vacant, MwMask *starved, const MwSink *sink) {
  MwBoard *board = &game->board;
  const int16_t *feeder = game->stage->feeder;
  MwCell next = feeder[vacant];
  for (; next >= 0 && mw_board_is(board, next, MW_VACANT | MW_FALLS); next = feeder[next]) {
    if (mw_board_is(board, next, MW_FALLS)) {
      MW_EMIT(sink, MW_EVENT_FALL, vacant, next, mw_board_get(board, next));
      mw_board_exchange(board, next, vacant);
      vacant = feeder[vacant];
    }
  }
  for (;; vacant = feeder[vacant]) {
    if (next == MW_SOURCE)
      refill_cell(game, vacant, sink);
    else
      mw_mask_add(starved, vacant);
    if (feeder[vacant] == next)
      return vacant;
  }
}

static inline void drop_column(MwGame *game, int col, MwMask *starved, const MwSink *sink) {
  MwColumn traits = mw_board_column(&game->board, MW_PLANE_TRAITS, col);
  MwRows vacant = mw_column_find(traits, MW_VACANT);
  MwRows in_the_way = ~mw_column_find(traits, MW_VACANT | MW_FALLS);
  /* The shifts move whole columns, and so have no single falls to report. */
  if (!sink && __builtin_ctz(in_the_way) > lowest_row(vacant)) {
    compact_column(game, col, vacant);
    return;
  }
  while (vacant) {
    MwCell last = pull_into(game, mw_cell(lowest_row(vacant), col), starved, sink);
    vacant &= (1U << mw_row(last)) - 1;
  }
}

/* Lets everything fall straight. Returns the vacant cells that nothing feeds from above. */
static MwMask drop_all(MwGame *game, const MwSink *sink) {
  MwMask starved = MW_NO_CELLS;
  unsigned unsettled = 0;
  for (int col = 0; col < game->board.cols; col++) {
    MwColumn traits = mw_board_column(&game->board, MW_PLANE_TRAITS, col);
    unsettled |= (unsigned)(mw_column_find(traits, MW_VACANT) != 0) << col;
  }
  for (; unsettled; unsettled &= unsettled - 1)
    drop_column(game, __builtin_ctz(unsettled), &starved, sink);
  return starved;
}

void mw_settle(MwGame *game, const MwSink *sink) {
  MwMask starved;
  do
    starved = drop_all(game, sink);
  while (mw_mask_any(starved) && mw_stage_rules(game->stage)->diagonal &&
         mw_slide(game, starved, sink));
}

void mw_settle_colors(MwGame *game, const MwSink *sink) {
  MwCell cells[MW_MAX_CELLS];
  int count = mw_mask_list_read(mw_board_find_undealt(&game->board), cells);
  for (int i = 0; i < count; i++) {
    mw_deal_calmly(&game->board, game->stage, cells[i], &game->streams.colors[mw_col(cells[i])]);
    MW_EMIT(sink, MW_EVENT_CHANGE, cells[i], .item = mw_board_get(&game->board, cells[i]));
  }
}
