#include "reference/countdowns.h"

bool ref_tick_countdowns(RefGame *game) {
  bool at_zero = false;
  REF_IN_READING_ORDER(at, &game->board) {
    RefPlace *place = ref_place(&game->board, at);
    if (place->content.thing != MW_COUNTDOWN)
      continue;
    if (place->entered)
      game->visits[REF_NEW_COUNTDOWN_SPARED]++;
    else
      place->content.layers--;
    at_zero |= place->content.layers == 0;
  }
  return at_zero;
}
