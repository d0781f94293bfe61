#include "reference/moves.h"

#include "reference/boosters.h"
#include "reference/deadlock.h"
#include "reference/ending.h"
#include "reference/swaps.h"
#include "reference/waves.h"

#include <string.h>

static void begin_swap(RefGame *game) {
  game->swaps_made++;
  if (game->level->limit.kind == MW_LIMIT_MOVES)
    game->moves_left--;
  memset(game->lost_a_layer, 0, sizeof game->lost_a_layer);
  REF_IN_READING_ORDER(at, &game->board)
    ref_place(&game->board, at)->entered = false;
}

static MwMoveResult play_swap(RefGame *game, RefSwap swap) {
  MwMoveResult result = ref_judge_swap(game, swap);
  if (result != MW_MOVE_MADE)
    return result;
  begin_swap(game);
  ref_exchange(&game->board, swap.from, swap.to);
  ref_end_move(game, ref_run_swap_waves(game, swap));
  return MW_MOVE_MADE;
}

static bool is_lost_for_lack_of_moves(const RefGame *game) {
  return game->status == MW_LOST && game->ending == MW_END_OUT_OF_MOVES;
}

static MwMoveResult extend(RefGame *game, int amount) {
  int room = MW_MAX_LIMIT - game->moves_left;
  if (game->level->limit.kind != MW_LIMIT_MOVES || amount < 1 || amount > room)
    return MW_MOVE_NOT_ALLOWED;
  game->moves_left += amount;
  if (is_lost_for_lack_of_moves(game)) {
    game->visits[REF_REVIVED]++;
    game->status = MW_PLAYING;
    game->ending = MW_END_NONE;
    ref_check_deadlock(game);
  }
  return MW_MOVE_MADE;
}

static MwMoveResult act(RefGame *game, MwMove move) {
  switch (move.kind) {
  case MW_MOVE_SWAP:
    return play_swap(game, (RefSwap){ref_position(move.from), ref_position(move.to)});
  case MW_MOVE_SHUFFLE:
    return ref_rearrange(game) ? MW_MOVE_MADE : MW_MOVE_NOT_ALLOWED;
  case MW_MOVE_EXTEND:
    return extend(game, move.amount);
  case MW_MOVE_BOOST:
    return ref_play_booster(game, move);
  default:
    return MW_MOVE_MADE;
  }
}

static MwMoveResult act_on_the_clock(RefGame *game, MwMove move) {
  int32_t limit = game->level->limit.amount * 1000;
  if (move.time < game->clock)
    return MW_MOVE_CLOCK_BACKWARDS;
  if (move.time >= limit) {
    game->clock = limit;
    ref_end_game(game, MW_END_OUT_OF_TIME);
    return MW_MOVE_MADE;
  }
  game->clock = move.time;
  return act(game, move);
}

MwMoveResult ref_play(RefGame *game, MwMove move) {
  bool revives = move.kind == MW_MOVE_EXTEND && is_lost_for_lack_of_moves(game);
  if (game->status != MW_PLAYING && !revives)
    return MW_MOVE_GAME_OVER;

  /* Played on a copy, so that a refused move changes nothing. */
  RefGame after = *game;
  bool timed = game->level->limit.kind == MW_LIMIT_SECONDS && move.time != MW_NO_TIME;
  MwMoveResult result = timed ? act_on_the_clock(&after, move) : act(&after, move);
  after.made_other_move |= !ref_is_opening_special(move);
  if (result == MW_MOVE_MADE)
    *game = after;
  return result;
}
