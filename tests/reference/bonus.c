#include "reference/bonus.h"

#include "reference/chance.h"
#include "reference/score.h"
#include "reference/waves.h"

/* False if there is no piece left for it. */
static bool make_stripe(RefGame *game) {
  RefBoard *board = &game->board;
  RefList plain = {0};
  REF_IN_READING_ORDER(at, board)
    if (ref_thing(board, at) == MW_PIECE && !ref_is_covered(board, at))
      ref_append(&plain, at);
  RefPos at = ref_pick_cell(&game->streams.bonus, &plain);
  game->visits[ref_exists(at) ? REF_BONUS_STRIPE : REF_BONUS_OUT_OF_PIECES]++;
  if (!ref_exists(at))
    return false;
  MwThing stripe = ref_below(&game->streams.bonus, 2) == 0 ? MW_STRIPED_ROW : MW_STRIPED_COLUMN;
  ref_put(board, at, mw_colored(stripe, ref_color(board, at)));
  return true;
}

void ref_give_bonus(RefGame *game) {
  ref_score_bonus(game);
  if (ref_rules(game)->bonus != MW_BONUS_STRIPES || game->moves_left == 0)
    return;
  int made = 0;
  while (made < game->moves_left && make_stripe(game))
    made++;
  ref_run_bonus_waves(game);
}
