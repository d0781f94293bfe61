#include "analysis/games/playout.h"

/* A game in progress, with its bot's own chance. */
typedef struct {
  const MwPlayout *playout;
  MwGame *game;
  MwRandom random;
  MwWinSpan span;
} Table;

static MwMove next_move(Table *table, MwWork *foreseen) {
  const MwGame *game = table->game;
  MwLimit limit = game->stage->level.limit;
  bool timed = limit.kind == MW_LIMIT_SECONDS;
  if (timed && game->tally.moves == mw_pace_moves(limit))
    return mw_wait_move(mw_limit_milliseconds(limit));
  MwMove move = table->playout->bot->choose(game, &table->random, foreseen);
  if (timed)
    move.time = mw_pace_time(game->tally.moves);
  return move;
}

static bool gives_up(const MwPlayout *playout, const MwGame *game) {
  bool endless = game->stage->level.limit.kind == MW_LIMIT_NONE;
  return (endless && game->tally.moves >= MW_BOT_PATIENCE) ||
         (playout->budget && mw_budget_is_spent(playout->budget)) ||
         (playout->cancellable && g_cancellable_is_cancelled(playout->cancellable));
}

/* Without goals, a limit wins as soon as the first star is reached, until a countdown runs out. */
static void note_standing(Table *table) {
  const MwGame *game = table->game;
  const MwLevel *level = &game->stage->level;
  int moves = game->tally.moves;
  bool would_win = level->n_goals == 0 && moves > 0 && game->score >= level->stars[0];
  if (table->span.from == MW_NEVER && (game->status == MW_WON || would_win))
    table->span.from = moves;
  if (game->ending == MW_END_COUNTDOWN)
    table->span.until = moves;
}

static void make_move(Table *table, MwMove move, const MwSink *sink) {
  MwMoveResult result = mw_game_play(table->game, move, sink);
  g_assert(result == MW_MOVE_MADE);
  note_standing(table);
}

static MwMove play_move(Table *table, MwStats *stats) {
  const MwPlayout *playout = table->playout;
  MwGame *game = table->game;
  MwWork foreseen = {0}, before = playout->budget ? mw_work_done(game) : foreseen;
  MwMove move = next_move(table, &foreseen);
  if (move.kind == MW_MOVE_SWAP)
    stats->legal_swaps += game->n_swaps;
  make_move(table, move, playout->sink);

  if (playout->record)
    g_array_append_val(playout->record, move);
  if (playout->budget)
    mw_budget_charge_move(playout->budget, &before, game, &foreseen);
  return move;
}

static void play_opening_specials(Table *table) {
  const MwPlayout *playout = table->playout;
  for (MwBooster booster = 0; booster < MW_N_BOOSTERS; booster++) {
    MwMove move = mw_boost_move(booster, MW_NO_CELL, MW_NO_CELL);
    while (mw_booster_is_opening(booster) && mw_game_can_boost(table->game, booster)) {
      make_move(table, move, playout->sink);
      if (playout->record)
        g_array_append_val(playout->record, move);
    }
  }
}

static bool is_before_its_last_move(const MwGame *game) {
  MwLimit limit = game->stage->level.limit;
  return limit.kind == MW_LIMIT_SECONDS ? game->tally.moves == mw_pace_moves(limit)
                                        : game->moves_left == 1;
}

static bool more_moves_could_matter(const Table *table) {
  const MwGame *game = table->game;
  return table->span.from == MW_NEVER || (game->stage->traits & MW_TICKS);
}

/* Takes the game up again from before the move that ended it, as if the limit were further off. A
 * move with no time leaves a timed level's clock alone. */
static void play_overtime(Table *table, MwGame *before_last, MwMove last) {
  const MwPlayout *playout = table->playout;
  MwGame *game = table->game = before_last;
  if (last.kind == MW_MOVE_SWAP) {
    make_move(table, mw_extend_move(MW_MAX_LIMIT - 1), NULL);
    make_move(table, last, NULL);
  }
  while (game->status == MW_PLAYING && game->tally.moves < playout->horizon &&
         more_moves_could_matter(table) && !gives_up(playout, game))
    make_move(table, playout->bot->choose(game, &table->random, NULL), NULL);
}

MwWinSpan mw_playout_run(const MwPlayout *playout, MwSeed seed, MwGame *game, MwStats *stats) {
  Table table = {playout, game, mw_random_stream(seed, MW_STREAM_BOT), {MW_NEVER, MW_NEVER}};
  int limit = mw_pace_moves(playout->stage->level.limit);
  if (playout->record)
    g_array_set_size(playout->record, 0);
  if (playout->from)
    *game = *playout->from;
  else
    mw_game_start(game, playout->stage, seed);
  note_standing(&table);
  if (playout->budget)
    mw_budget_charge_opening(playout->budget, game);
  if (playout->boosted)
    play_opening_specials(&table);

  while (game->status == MW_PLAYING && !gives_up(playout, game)) {
    if (playout->horizon <= limit || !is_before_its_last_move(game)) {
      play_move(&table, stats);
      continue;
    }
    MwGame before_last = *game;
    MwMove last = play_move(&table, stats);
    bool at_limit = game->ending == MW_END_OUT_OF_MOVES || game->ending == MW_END_OUT_OF_TIME;
    if (at_limit && more_moves_could_matter(&table))
      play_overtime(&table, &before_last, last);
  }
  mw_stats_add_game(stats, game);
  stats->near_misses += game->status == MW_LOST && table.span.from > limit &&
                        table.span.from <= limit + MW_NEAR_MISS &&
                        table.span.from < table.span.until;
  return table.span;
}
