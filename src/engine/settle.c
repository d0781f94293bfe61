#include "engine/settle.h"

#include "engine/column.h"
#include "engine/deal.h"
#include "engine/fall.h"
#include "engine/refill.h"
#include "engine/score.h"
#include "engine/slide.h"

#include <string.h>

static inline int lowest_row(MwRows rows) {
  return 31 - __builtin_clz(rows);
}

/* For a plain column with nothing in the way between its vacant rows and the top: each vacancy is
 * closed by one shift of the planes, which also brings in the refill. */
static inline void compact_column(MwGame *game, int col, MwRows vacant) {
  MwBoard *board = &game->board;
  MwColumn colors = mw_board_column(board, MW_PLANE_COLOR, col);
  MwColumn traits = mw_board_column(board, MW_PLANE_TRAITS, col);
  MwColumn things = mw_board_column(board, MW_PLANE_THING, col);
  MwColumn layers = mw_board_column(board, MW_PLANE_LAYERS, col);
  for (; vacant; vacant &= vacant - 1) {
    MwColumn upper = mw_column_down_to(__builtin_ctz(vacant));
    MwItem item = mw_refill_draw_piece(game, col);
    colors = mw_column_push(colors, upper, 1U << mw_item_color(item));
    traits = mw_column_push(traits, upper, mw_thing(&mw_built_ins, item.thing)->traits);
    things = mw_column_push(things, upper, item.thing);
    layers = mw_column_push(layers, upper, item.layers);
  }
  MwCell top = mw_cell(0, col);
  mw_column_store(&board->plane[MW_PLANE_COLOR][top], colors);
  mw_column_store(&board->plane[MW_PLANE_TRAITS][top], traits);
  mw_column_store(&board->plane[MW_PLANE_THING][top], things);
  mw_column_store(&board->plane[MW_PLANE_LAYERS][top], layers);
}

/* Compacts those of these columns that allow it, and returns the vacant cells of all others. */
static MwMask compact_columns(MwGame *game, unsigned plain) {
  unsigned unsettled = 0;
  for (int col = 0; col < game->board.cols; col++) {
    MwColumn traits = mw_board_column(&game->board, MW_PLANE_TRAITS, col);
    unsettled |= (unsigned)(mw_column_find(traits, MW_VACANT) != 0) << col;
  }
  MwMask rest = MW_NO_CELLS;
  for (; unsettled; unsettled &= unsettled - 1) {
    int col = __builtin_ctz(unsettled);
    MwColumn traits = mw_board_column(&game->board, MW_PLANE_TRAITS, col);
    MwRows vacant = mw_column_find(traits, MW_VACANT);
    MwRows in_the_way = ~mw_column_find(traits, MW_VACANT | MW_FALLS);
    if ((plain >> col & 1) && __builtin_ctz(in_the_way) > lowest_row(vacant))
      compact_column(game, col, vacant);
    else
      mw_mask_add_rows(&rest, col, vacant);
  }
  return rest;
}

/* Steps 1 to 4 of "Settling" in docs/rules.md. Returns whether to go back to step 1. */
static bool move_things(MwSettling *settling) {
  MwGame *game = settling->game;
  /* The shifts move whole columns, and so have no single falls to report. */
  MwMask vacant = compact_columns(game, settling->sink ? 0 : game->stage->plain_columns);
  if (!mw_mask_any(vacant))
    return false;
  mw_fall_and_refill(settling, vacant);

  vacant = mw_board_find_traits(&game->board, MW_VACANT);
  if (!mw_mask_any(vacant))
    return false;
  return mw_join(settling, vacant) ||
         (mw_stage_rules(game->stage)->diagonal &&
          mw_slide(settling, mw_mask_minus(vacant, mw_find_open_cells(game, vacant))));
}

/* Step 5. Returns whether any left. */
static bool let_ingredients_leave(MwSettling *settling) {
  MwGame *game = settling->game;
  MwBoard *board = &game->board;
  MwMask leaving = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, mw_stage_fixtures(game->stage)->exits)
    if ((mw_board_thing(board, cell)->traits & MW_LEAVES) && !mw_board_is_covered(board, cell))
      mw_mask_add(&leaving, cell);
  if (!mw_mask_any(leaving))
    return false;

  MwProgress before = mw_game_progress(game);
  MW_FOR_EACH_CELL(cell, leaving) {
    MwItem ingredient = mw_board_get(board, cell);
    MW_EMIT(settling->sink, MW_EVENT_EXIT, cell, .item = ingredient);
    game->collected_things[ingredient.thing]++;
    mw_board_empty(board, cell);
    if (settling->detours)
      settling->detours[cell] = MW_NO_CELLS;
  }
  mw_game_report_progress(game, &before, settling->sink);
  settling->exit_rounds++;
  return true;
}

void mw_settle_uncolored(MwGame *game, const MwSink *sink) {
  MwMask detours[MW_MAX_CELLS];
  MwSettling settling = {game, sink};
  if (game->stage->may_circle)
    settling.detours = memset(detours, 0, game->board.cols * sizeof(MwMask[MW_MAX_SIZE]));
  do {
    MW_EMIT(sink, MW_EVENT_SETTLE);
    while (move_things(&settling))
      continue;
  } while ((game->stage->traits & MW_LEAVES) && let_ingredients_leave(&settling));
}

static void color_new_pieces(MwGame *game, const MwSink *sink) {
  MwCell cells[MW_MAX_CELLS];
  int count = mw_mask_list_read(mw_board_find_undealt(&game->board), cells);
  for (int i = 0; i < count; i++) {
    mw_deal_calmly(&game->board, game->stage, cells[i], &game->streams.colors[mw_col(cells[i])]);
    MW_EMIT(sink, MW_EVENT_CHANGE, cells[i], .item = mw_board_get(&game->board, cells[i]));
  }
}

void mw_settle(MwGame *game, const MwSink *sink) {
  mw_settle_uncolored(game, sink);
  if (game->refill == MW_REFILL_CALM ||
      (game->refill == MW_REFILL_NONE && mw_mask_any(game->stage->script_cells)))
    color_new_pieces(game, sink);
}
