#include "reference/falling.h"

static bool is_held_by_cover(const RefBoard *board, RefPos at) {
  return ref_is_covered(board, at) && !ref_kind(board->things, ref_cover(board, at)).falls;
}

bool ref_is_vacant(const RefBoard *board, RefPos at) {
  return ref_thing(board, at) == MW_NOTHING && !is_held_by_cover(board, at);
}

bool ref_is_loose(const RefBoard *board, RefPos at) {
  return ref_kind(board->things, ref_thing(board, at)).falls && !is_held_by_cover(board, at);
}

bool ref_is_open(const RefGame *game, RefPos at) {
  if (!ref_is_vacant(&game->board, at))
    return false;
  RefRoute route = ref_route(&game->routes, at);
  return ref_exists(route.feeder) ? ref_is_open(game, route.feeder) : route.is_source;
}

bool ref_may_detour(const RefSettling *settling, RefPos at) {
  return !mw_mask_has(&settling->detours[at.row][at.col], ref_cell(at));
}

bool ref_can_go_on(RefSettling *settling, RefPos at) {
  RefGame *game = settling->game;
  RefRoute route = ref_route(&game->routes, at);
  if (!ref_is_vacant(&game->board, route.next) || !ref_is_loose(&game->board, at))
    return false;
  bool held = route.by_portal && !ref_may_detour(settling, at);
  game->visits[REF_HELD_AT_PORTAL] += held;
  return !held;
}

void ref_move_thing(RefSettling *settling, RefPos from, RefPos to, bool is_detour) {
  RefGame *game = settling->game;
  MwMask *detours = &settling->detours[from.row][from.col];
  if (is_detour)
    mw_mask_add(detours, ref_cell(from));
  settling->detours[to.row][to.col] = *detours;
  *detours = MW_NO_CELLS;
  ref_exchange(&game->board, from, to);
  game->visits[REF_FELL_UNDER_COVER] += ref_is_covered(&game->board, to);
}

void ref_drop(RefSettling *settling, RefPos at) {
  RefGame *game = settling->game;
  while (ref_exists(ref_fed_by(&game->routes, at)) && ref_can_go_on(settling, at)) {
    RefRoute route = ref_route(&game->routes, at);
    game->visits[REF_THROUGH_PORTAL] += route.by_portal;
    ref_move_thing(settling, at, route.next, route.by_portal);
    at = route.next;
  }
}

void ref_fall(RefSettling *settling) {
  const RefGame *game = settling->game;
  REF_IN_READING_ORDER(end, &game->board)
    if (!ref_exists(ref_fed_by(&game->routes, end)))
      for (RefPos at = end; ref_exists(at); at = ref_route(&game->routes, at).feeder)
        ref_drop(settling, at);
}
