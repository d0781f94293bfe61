#include "analysis/playout.h"

enum { MOVES_BETWEEN_CANCEL_CHECKS = 32 };

static MwMove next_move(const MwBot *bot, const MwGame *game, MwRandom *random) {
  MwLimit limit = game->stage->level.limit;
  if (limit.kind != MW_LIMIT_SECONDS)
    return bot->choose(game, random);
  /* Each move falls in the middle of its turn, so that 60 seconds hold exactly 30. */
  int32_t time = game->tally.moves * MW_BOT_PACE + MW_BOT_PACE / 2;
  if (time >= mw_limit_milliseconds(limit))
    return mw_wait_move(mw_limit_milliseconds(limit));
  MwMove move = bot->choose(game, random);
  move.time = time;
  return move;
}

static bool gives_up(const MwPlayout *playout, const MwGame *game) {
  int moves = game->tally.moves;
  if (game->stage->level.limit.kind == MW_LIMIT_NONE && moves >= MW_BOT_PATIENCE)
    return true;
  return (moves + 1) % MOVES_BETWEEN_CANCEL_CHECKS == 0 &&
         g_cancellable_is_cancelled(playout->cancellable);
}

void mw_playout_run(const MwPlayout *playout, MwSeed seed, MwGame *game, MwStats *stats) {
  MwRandom random = mw_random_stream(seed, MW_STREAM_BOT);
  if (playout->record)
    g_array_set_size(playout->record, 0);
  mw_game_start(game, playout->stage, seed);
  while (game->status == MW_PLAYING && !gives_up(playout, game)) {
    MwMove move = next_move(playout->bot, game, &random);
    if (move.kind == MW_MOVE_SWAP)
      stats->legal_swaps += mw_swaps_count(&game->swaps);
    if (playout->record)
      g_array_append_val(playout->record, move);
    MwMoveResult result = mw_game_play(game, move, NULL);
    g_assert(result == MW_MOVE_MADE);
  }
  mw_stats_add_game(stats, game);
}
