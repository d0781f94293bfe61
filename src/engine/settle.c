#include "engine/settle.h"

#include "engine/compact.h"
#include "engine/deal.h"
#include "engine/fall.h"
#include "engine/score.h"
#include "engine/slide.h"

#include <string.h>

/* Steps 1 and 2 of "Settling" in docs/rules.md. Returns the cells that are then vacant. */
static MwMask fall_and_refill(MwSettling *settling, MwMask vacant) {
  MwGame *game = settling->game;
  MwMask to_walk = settling->sink ? vacant : mw_mask_minus(vacant, game->stage->plain_cells);
  if (!settling->sink)
    mw_compact(game, vacant, mw_settling_loose(settling, vacant));
  if (mw_mask_any(to_walk))
    mw_fall_and_refill(settling, to_walk);
  return mw_board_find_traits(&game->board, MW_VACANT);
}

/* Steps 3 and 4. Returns whether anything moved. */
static bool cross_over(MwSettling *settling, MwMask vacant) {
  const MwGame *game = settling->game;
  return mw_join(settling, vacant) ||
         (mw_stage_rules(game->stage)->diagonal &&
          mw_slide(settling, vacant, mw_find_open_cells(game, vacant)));
}

/* Steps 1 to 4, until nothing moves. */
static void move_things(MwSettling *settling) {
  const MwBoard *board = &settling->game->board;
  MwMask vacant = mw_board_find_traits(board, MW_VACANT);
  if (!mw_mask_any(vacant))
    return;
  settling->passable = mw_board_find_traits(board, MW_VACANT | MW_FALLS);
  for (;;) {
    vacant = fall_and_refill(settling, vacant);
    if (!mw_mask_any(vacant) || !cross_over(settling, vacant))
      return;
    vacant = mw_board_find_traits(board, MW_VACANT);
  }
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

  MwGoalProgress before = mw_game_progress(game);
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
    move_things(&settling);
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
