#include "reference/settling.h"

#include "reference/chance.h"
#include "reference/new-things.h"
#include "reference/score.h"
#include "reference/slides.h"

/* False if no ingredient leaves. */
static bool let_ingredients_leave(RefSettling *settling) {
  RefGame *game = settling->game;
  RefBoard *board = &game->board;
  bool any = false;
  REF_IN_READING_ORDER(at, board) {
    if (!mw_mask_has(&board->fixtures->exits, ref_cell(at)) || !ref_holds(board, at, MW_INGREDIENT))
      continue;
    if (ref_is_covered(board, at)) {
      game->visits[REF_INGREDIENT_HELD_BY_COVER] += ref_is_loose(board, at);
      continue;
    }
    game->visits[REF_INGREDIENT_LEFT]++;
    ref_collect_thing(game, ref_thing(board, at));
    ref_put(board, at, mw_item(MW_NOTHING));
    any = true;
  }
  settling->exit_rounds += any;
  return any;
}

static void come_to_rest(RefGame *game, bool colors_at_entry) {
  RefSettling settling = {game, colors_at_entry};
  do {
    ref_fall(&settling);
    ref_refill(&settling);
  } while (ref_join(&settling) || (ref_rules(game)->diagonal && ref_slide(&settling)) ||
           let_ingredients_leave(&settling));
}

void ref_settle_uncolored(RefGame *game) {
  come_to_rest(game, false);
}

void ref_settle(RefGame *game) {
  come_to_rest(game, ref_rules(game)->refill == MW_REFILL_RANDOM && !game->in_opening);
  REF_IN_READING_ORDER(at, &game->board)
    if (ref_is_uncolored(&game->board, at))
      ref_draw_calm_color(game, at, &game->streams.columns[at.col].colors);
}
