#include "reference/swaps.h"

#include "reference/matches.h"
#include "reference/swap-effects.h"

static bool makes_match(RefGame *game, RefSwap swap) {
  ref_exchange(&game->board, swap.from, swap.to);
  bool matches = ref_in_match(game, swap.from) || ref_in_match(game, swap.to);
  ref_exchange(&game->board, swap.from, swap.to);
  return matches;
}

MwMoveResult ref_judge_free_swap(const RefBoard *board, RefSwap swap) {
  if (!ref_on_board(board, swap.from) || !ref_on_board(board, swap.to))
    return MW_MOVE_OFF_BOARD;
  if (!ref_are_neighbors(swap.from, swap.to))
    return MW_MOVE_NOT_NEIGHBORS;
  if (ref_is_walled(board, swap.from, swap.to))
    return MW_MOVE_WALLED;
  if (!ref_swaps(board, swap.from) || !ref_swaps(board, swap.to))
    return MW_MOVE_IMMOVABLE;
  return MW_MOVE_MADE;
}

MwMoveResult ref_judge_swap(RefGame *game, RefSwap swap) {
  const RefBoard *board = &game->board;
  MwMoveResult result = ref_judge_free_swap(board, swap);
  if (result != MW_MOVE_MADE)
    return result;
  return makes_match(game, swap) || ref_swap_has_effect(board, swap) ? MW_MOVE_MADE
                                                                     : MW_MOVE_NO_MATCH;
}

bool ref_has_legal_swap(RefGame *game) {
  REF_IN_READING_ORDER(at, &game->board) {
    RefSwap right = {at, {at.row, at.col + 1}};
    RefSwap down = {at, {at.row + 1, at.col}};
    if (ref_judge_swap(game, right) == MW_MOVE_MADE || ref_judge_swap(game, down) == MW_MOVE_MADE)
      return true;
  }
  return false;
}
