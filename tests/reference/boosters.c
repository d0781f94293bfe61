#include "reference/boosters.h"

#include "reference/chance.h"
#include "reference/deadlock.h"
#include "reference/ending.h"
#include "reference/settling.h"
#include "reference/swaps.h"
#include "reference/waves.h"

static bool is_hammer_target(const RefBoard *board, RefPos at) {
  if (!ref_is_cell(board, at))
    return false;
  if (ref_is_covered(board, at))
    return true;
  if (ref_thing(board, at) == MW_NOTHING)
    return ref_jelly(board, at) != MW_NOTHING;
  return !ref_holds_unbreakable(board, at);
}

static MwMoveResult play_hammer(RefGame *game, RefPos at) {
  const RefBoard *board = &game->board;
  if (!ref_on_board(board, at))
    return MW_MOVE_OFF_BOARD;
  if (!is_hammer_target(board, at))
    return MW_MOVE_NO_TARGET;
  game->visits[REF_HAMMER_ON_SPECIAL] +=
      ref_is_special(ref_thing(board, at)) && !ref_is_covered(board, at);
  game->visits[REF_HAMMER_ON_BARE_JELLY] +=
      ref_thing(board, at) == MW_NOTHING && !ref_is_covered(board, at);
  game->visits[REF_HAMMER_ON_JAM] += ref_has_jam(board, at);
  ref_run_hammer_waves(game, at);
  ref_end_booster(game);
  return MW_MOVE_MADE;
}

static MwMoveResult play_free_swap(RefGame *game, RefSwap swap) {
  MwMoveResult result = ref_judge_free_swap(&game->board, swap);
  if (result != MW_MOVE_MADE)
    return result;
  ref_exchange(&game->board, swap.from, swap.to);
  bool made_waves = ref_run_swap_waves(game, swap) > 0;
  game->visits[made_waves ? REF_FREE_SWAP_MADE_WAVES : REF_FREE_SWAP_ONLY_SETTLED]++;
  if (!made_waves) {
    ref_settle(game);
    ref_run_waves(game, 0);
  }
  ref_end_booster(game);
  return MW_MOVE_MADE;
}

static MwItem opening_special(RefGame *game, MwBooster booster, MwColor color) {
  switch (booster) {
  case MW_BOOSTER_STRIPED:
    return mw_colored(ref_draw_stripe(&game->streams.boosters), color);
  case MW_BOOSTER_WRAPPED:
    return mw_colored(MW_WRAPPED, color);
  case MW_BOOSTER_FISH:
    return mw_colored(MW_FISH, color);
  default:
    return mw_item(MW_COLOR_BOMB);
  }
}

static MwMoveResult play_opening_special(RefGame *game, MwBooster booster) {
  RefBoard *board = &game->board;
  if (game->made_other_move)
    return MW_MOVE_TOO_LATE;
  RefPos at = ref_pick_plain_piece(board, &game->streams.boosters);
  if (!ref_exists(at))
    return MW_MOVE_NO_TARGET;
  ref_put(board, at, opening_special(game, booster, ref_color(board, at)));
  ref_check_deadlock(game);
  return MW_MOVE_MADE;
}

static MwMoveResult use(RefGame *game, MwMove move) {
  switch (move.booster) {
  case MW_BOOSTER_HAMMER:
    return play_hammer(game, ref_position(move.from));
  case MW_BOOSTER_FREE_SWAP:
    return play_free_swap(game, (RefSwap){ref_position(move.from), ref_position(move.to)});
  default:
    return play_opening_special(game, move.booster);
  }
}

MwMoveResult ref_play_booster(RefGame *game, MwMove move) {
  if (game->boosters_left[move.booster] == 0)
    return MW_MOVE_NO_BOOSTER;
  MwMoveResult result = use(game, move);
  if (result == MW_MOVE_MADE)
    game->boosters_left[move.booster]--;
  return result;
}

bool ref_is_opening_special(MwMove move) {
  return move.kind == MW_MOVE_BOOST && move.booster != MW_BOOSTER_HAMMER &&
         move.booster != MW_BOOSTER_FREE_SWAP;
}
