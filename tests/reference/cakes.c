#include "reference/cakes.h"

enum { N_CAKE_CELLS = 4 };

static RefPos cake_cell(RefPos corner, int index) {
  return (RefPos){corner.row + index / 2, corner.col + index % 2};
}

static RefPos corner_of(const RefGame *game, RefPos at) {
  return game->cake_corners[at.row][at.col];
}

static bool is_whole_from(const RefGame *game, RefPos corner) {
  for (int i = 0; i < N_CAKE_CELLS; i++) {
    RefPos at = cake_cell(corner, i);
    if (!mw_item_equal(ref_content(&game->board, at), ref_content(&game->board, corner)) ||
        ref_exists(corner_of(game, at)))
      return false;
  }
  return true;
}

void ref_find_cakes(RefGame *game) {
  REF_IN_READING_ORDER(at, &game->board)
    game->cake_corners[at.row][at.col] = REF_NOWHERE;
  REF_IN_READING_ORDER(corner, &game->board) {
    if (!ref_holds(&game->board, corner, MW_CAKE) || ref_exists(corner_of(game, corner)))
      continue;
    int size = is_whole_from(game, corner) ? N_CAKE_CELLS : 1;
    game->visits[REF_CAKE_OF_ONE_CELL] += size == 1;
    for (int i = 0; i < size; i++)
      game->cake_corners[cake_cell(corner, i).row][cake_cell(corner, i).col] = corner;
  }
}

bool ref_begins_cake(const RefGame *game, RefPos at) {
  return ref_same(corner_of(game, at), at);
}

void ref_share_cake_layers(RefGame *game, RefPos at) {
  REF_IN_READING_ORDER(other, &game->board)
    if (ref_same(corner_of(game, other), corner_of(game, at)))
      ref_put(&game->board, other, ref_content(&game->board, at));
}
