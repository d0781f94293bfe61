#include "engine/boost.h"

#include "engine/cascade.h"
#include "engine/settle.h"

/* A hit does nothing to what is immune, nor to an empty cell with no jelly. */
static MwMask find_hammer_targets(const MwGame *game) {
  const MwBoard *board = &game->board;
  MwMask idle = mw_mask_or(mw_board_find_contents(board, MW_IMMUNE),
                           mw_mask_minus(mw_board_find_traits(board, MW_VACANT),
                                         mw_board_find_coat(board, &board->floor)));
  return mw_mask_minus(game->stage->cells, mw_board_uncovered(board, idle));
}

static MwMask find_swappable(const MwGame *game) {
  MwLinks pairs = mw_links_and(mw_links_within(mw_board_find_traits(&game->board, MW_SWAPS)),
                               game->stage->open_edges);
  return mw_links_cells(&pairs);
}

MwMask mw_game_boost_cells(const MwGame *game, MwBooster booster) {
  switch (booster) {
  case MW_BOOSTER_HAMMER:
    return find_hammer_targets(game);
  case MW_BOOSTER_FREE_SWAP:
    return find_swappable(game);
  default:
    return game->has_begun ? MW_NO_CELLS : mw_board_find_traits(&game->board, MW_PLAIN);
  }
}

bool mw_game_can_boost(const MwGame *game, MwBooster booster) {
  return game->status == MW_PLAYING && mw_game_boosters_left(game, booster) > 0 &&
         mw_mask_any(mw_game_boost_cells(game, booster));
}

static void use_up(MwGame *game, MwBooster booster, MwCell cell, const MwSink *sink) {
  game->boosters_used[booster]++;
  game->tally.boosts++;
  MW_EMIT(sink, MW_EVENT_BOOST, cell, .amount = booster);
}

bool mw_boost_hammer(MwGame *game, MwCell cell, const MwSink *sink) {
  use_up(game, MW_BOOSTER_HAMMER, cell, sink);
  return mw_cascade_run(&(MwCascade){MW_NO_CELL, MW_NO_CELL, .hammers = true, .target = cell}, game,
                        sink);
}

bool mw_boost_swap(MwGame *game, MwMove swap, const MwSink *sink) {
  use_up(game, MW_BOOSTER_FREE_SWAP, swap.to, sink);
  MW_EMIT(sink, MW_EVENT_SWAP, swap.to, swap.from);
  mw_board_exchange(&game->board, swap.from, swap.to);
  MwCascade cascade = {swap.from, swap.to};
  bool still = mw_cascade_run(&cascade, game, sink);
  if (cascade.waves > 0)
    return still;
  /* With no wave to settle the board, an ingredient would stay on the exit that it was moved to. */
  mw_settle(game, sink);
  return mw_cascade_run(&(MwCascade){MW_NO_CELL, MW_NO_CELL}, game, sink);
}

void mw_boost_opening(MwGame *game, MwBooster booster, const MwSink *sink) {
  MwRandom *random = &game->streams.boosters;
  MwCell cell = mw_random_pick_cell(random, mw_game_boost_cells(game, booster));
  MwThing thing = mw_booster_info(booster)->special;
  if (thing == MW_STRIPED_ROW && mw_random_below(random, 2) == 1)
    thing = MW_STRIPED_COLUMN;
  MwItem special = mw_colored(thing, mw_board_color(&game->board, cell));
  use_up(game, booster, cell, sink);
  mw_board_set(&game->board, cell, special);
  MW_EMIT(sink, MW_EVENT_CHANGE, cell, .item = special);
}
