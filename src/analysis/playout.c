#include "analysis/playout.h"

/* Early enough that a limit of one second holds a move. */
enum { FIRST_MOVE_TIME = 500 };

static MwMove next_move(const MwBot *bot, const MwGame *game, MwRandom *random, MwWork *foreseen) {
  MwLimit limit = game->stage->level.limit;
  if (limit.kind != MW_LIMIT_SECONDS)
    return bot->choose(game, random, foreseen);
  int32_t time = FIRST_MOVE_TIME + game->tally.moves * MW_BOT_PACE;
  if (time >= mw_limit_milliseconds(limit))
    return mw_wait_move(mw_limit_milliseconds(limit));
  MwMove move = bot->choose(game, random, foreseen);
  move.time = time;
  return move;
}

static bool gives_up(const MwPlayout *playout, const MwGame *game) {
  bool endless = game->stage->level.limit.kind == MW_LIMIT_NONE;
  return (endless && game->tally.moves >= MW_BOT_PATIENCE) ||
         (playout->budget && mw_budget_is_spent(playout->budget)) ||
         g_cancellable_is_cancelled(playout->cancellable);
}

static void play_move(const MwPlayout *playout, MwGame *game, MwRandom *random, MwStats *stats) {
  MwWork foreseen = {0};
  MwMove move = next_move(playout->bot, game, random, &foreseen);
  if (move.kind == MW_MOVE_SWAP)
    stats->legal_swaps += mw_swaps_count(&game->swaps);
  MwWork before = mw_work_done(game);
  MwMoveResult result = mw_game_play(game, move, NULL);
  g_assert(result == MW_MOVE_MADE);

  if (playout->record)
    g_array_append_val(playout->record, move);
  if (playout->budget)
    mw_budget_charge_move(playout->budget, &before, game, &foreseen);
}

void mw_playout_run(const MwPlayout *playout, MwSeed seed, MwGame *game, MwStats *stats) {
  MwRandom random = mw_random_stream(seed, MW_STREAM_BOT);
  if (playout->record)
    g_array_set_size(playout->record, 0);
  mw_game_start(game, playout->stage, seed);
  if (playout->budget)
    mw_budget_charge_opening(playout->budget, game);
  while (game->status == MW_PLAYING && !gives_up(playout, game))
    play_move(playout, game, &random, stats);
  mw_stats_add_game(stats, game);
}
