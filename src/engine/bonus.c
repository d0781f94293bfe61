#include "engine/bonus.h"

#include "engine/score.h"

static void hand_out_stripes(MwGame *game, const MwSink *sink) {
  MwRandom *random = &game->streams.bonus;
  MwMask plain = mw_board_find_traits(&game->board, MW_PLAIN);
  for (int i = 0; i < game->moves_left && mw_mask_any(plain); i++) {
    MwCell cell = mw_random_pick_cell(random, plain);
    MwThing thing = mw_random_below(random, 2) == 0 ? MW_STRIPED_ROW : MW_STRIPED_COLUMN;
    MwItem stripe = mw_colored(thing, mw_board_color(&game->board, cell));
    mw_board_set(&game->board, cell, stripe);
    MW_EMIT(sink, MW_EVENT_CHANGE, cell, .item = stripe);
    mw_mask_remove(&plain, cell);
  }
}

bool mw_award_bonus(MwGame *game, const MwSink *sink) {
  const MwSettings *settings = &game->stage->level.settings;
  bool stripes = settings->rules.bonus == MW_BONUS_STRIPES;
  if (game->moves_left == 0 || (!stripes && settings->scoring.bonus == 0))
    return false;
  MW_EMIT(sink, MW_EVENT_BONUS, .amount = game->moves_left);
  MwGoalProgress before = mw_game_progress(game);
  mw_game_add_score(game, MW_NO_CELL, (int64_t)game->moves_left * settings->scoring.bonus, sink);
  mw_game_report_progress(game, &before, sink);
  if (stripes)
    hand_out_stripes(game, sink);
  return stripes;
}
