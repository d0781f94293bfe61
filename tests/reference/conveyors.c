#include "reference/conveyors.h"

bool ref_is_on_conveyor(const RefBoard *board, RefPos at) {
  return ref_is_cell(board, at) && mw_mask_has(&board->fixtures->conveyors, ref_cell(at));
}

static MwDirection direction_of(const RefBoard *board, RefPos at) {
  return board->fixtures->conveyor_directions[ref_cell(at)];
}

/* Of the straight stretch of one direction that runs up to this cell. */
static RefPos first_of_stretch(const RefBoard *board, RefPos at) {
  MwDirection direction = direction_of(board, at);
  RefPos behind = ref_go(at, direction, -1);
  bool goes_on = ref_is_on_conveyor(board, behind) && direction_of(board, behind) == direction;
  return goes_on ? first_of_stretch(board, behind) : at;
}

/* REF_NOWHERE if it leads to no cell. */
static RefPos leads_to(const RefBoard *board, RefPos at) {
  MwDirection direction = direction_of(board, at);
  RefPos ahead = ref_go(at, direction, 1);
  if (ref_is_on_conveyor(board, ahead))
    return ahead;
  RefPos first = first_of_stretch(board, at);
  bool wraps = !ref_same(first, at) && !ref_is_cell(board, ahead) &&
               !ref_is_cell(board, ref_go(first, direction, -1));
  return wraps ? first : REF_NOWHERE;
}

static bool is_in_loop_that_can_advance(RefGame *game, const RefBoard *board, RefPos start) {
  bool holds_cake = false;
  RefPos at = start;
  for (int steps = 0; steps < MW_MAX_CELLS && ref_exists(at); steps++) {
    holds_cake |= ref_holds(board, at, MW_CAKE);
    at = leads_to(board, at);
    if (ref_same(at, start)) {
      game->visits[REF_CONVEYOR_HELD_BY_CAKE] += holds_cake;
      return !holds_cake;
    }
  }
  game->visits[REF_CONVEYOR_IN_NO_LOOP]++;
  return false;
}

bool ref_advance_conveyors(RefGame *game) {
  RefBoard before = game->board;
  bool any = false;
  REF_IN_READING_ORDER(at, &before) {
    if (!ref_is_on_conveyor(&before, at) || !is_in_loop_that_can_advance(game, &before, at))
      continue;
    RefPos ahead = leads_to(&before, at);
    const RefPlace *from = ref_place(&before, at);
    RefPlace *to = ref_place(&game->board, ahead);
    to->content = from->content;
    to->entered = from->entered;
    to->cover = from->cover;
    game->visits[REF_CONVEYOR_WRAPPED] += !ref_are_neighbors(at, ahead);
    game->visits[REF_CONVEYOR_CARRIED_COVER] += ref_is_covered(&before, at);
    any = true;
  }
  return any;
}
