#include "reference/chocolate.h"

#include "reference/chance.h"
#include "reference/conveyors.h"

static bool has_uncovered_neighbor(const RefBoard *board, RefPos at, MwThing thing) {
  for (int i = 0; i < REF_N_NEIGHBORS; i++)
    if (ref_thing(board, ref_neighbor(at, i)) == thing &&
        !ref_is_covered(board, ref_neighbor(at, i)))
      return true;
  return false;
}

static bool is_candidate(RefGame *game, RefPos at, MwThing kind) {
  const RefBoard *board = &game->board;
  bool in_reach = has_uncovered_neighbor(board, at, kind) ||
                  (kind == MW_CHOCOLATE && has_uncovered_neighbor(board, at, MW_FOUNTAIN));
  if (!in_reach || !ref_holds_piece(board, at) || ref_is_covered(board, at))
    return false;
  game->visits[REF_CONVEYOR_KEPT_CLEAR] += ref_is_on_conveyor(board, at);
  return !ref_is_on_conveyor(board, at);
}

static void grow(RefGame *game, MwThing kind) {
  RefBoard *board = &game->board;
  RefList candidates = {0};
  REF_IN_READING_ORDER(at, board)
    if (is_candidate(game, at, kind))
      ref_append(&candidates, at);
  RefPos at = ref_pick_cell(&game->streams.growth, &candidates);
  if (!ref_exists(at))
    return;
  bool own = mw_thing_is_own(kind);
  game->visits[own ? REF_OWN_CHOCOLATE_GREW : REF_CHOCOLATE_GREW]++;
  game->visits[REF_FOUNTAIN_GREW] += !has_uncovered_neighbor(board, at, kind);
  ref_put(board, at, mw_layered(kind, own ? mw_things_recipe(board->things, kind).layers : 1));
  game->supply[kind]++;
}

void ref_grow_chocolate(RefGame *game) {
  for (int kind = 0; kind < game->board.things->count; kind++) {
    if (ref_kind(game->board.things, kind).like != MW_CHOCOLATE)
      continue;
    if (game->lost_a_layer[kind])
      game->visits[REF_CHOCOLATE_HELD_BACK]++;
    else
      grow(game, kind);
  }
}
