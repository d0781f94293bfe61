#include "reference/bonus.h"

#include "reference/chance.h"
#include "reference/score.h"
#include "reference/waves.h"

/* False if there is no piece left for it. */
static bool make_stripe(RefGame *game) {
  RefBoard *board = &game->board;
  RefPos at = ref_pick_plain_piece(board, &game->streams.bonus);
  game->visits[ref_exists(at) ? REF_BONUS_STRIPE : REF_BONUS_OUT_OF_PIECES]++;
  if (!ref_exists(at))
    return false;
  ref_put(board, at, mw_colored(ref_draw_stripe(&game->streams.bonus), ref_color(board, at)));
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
