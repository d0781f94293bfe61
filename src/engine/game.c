#include "engine/game.h"

#include "engine/cascade.h"
#include "engine/deal.h"
#include "engine/settle.h"
#include "engine/shuffle.h"

#include <stddef.h>

static bool wins_without_goals(const MwGame *game, MwEnding ending) {
  const MwLevel *level = &game->stage->level;
  bool never_began = ending == MW_END_NO_SHUFFLE && game->tally.moves == 0;
  return level->n_goals == 0 && game->score >= level->stars[0] && !never_began;
}

static void end_game(MwGame *game, MwEnding ending) {
  game->ending = ending;
  game->status = ending == MW_END_GOALS_MET || wins_without_goals(game, ending) ? MW_WON : MW_LOST;
}

static void check_deadlock(MwGame *game, const MwSink *sink) {
  if (mw_swaps_any(&game->swaps))
    return;
  game->tally.deadlocks++;
  if (mw_stage_rules(game->stage)->deadlock == MW_DEADLOCK_END)
    end_game(game, MW_END_DEADLOCK);
  else if (!mw_shuffle(game, sink))
    end_game(game, MW_END_NO_SHUFFLE);
}

/* Lets the waves run, and finds the swaps of the board that they leave. */
static void resolve(MwGame *game, MwCell from, MwCell to, const MwSink *sink) {
  MwMatchRule rule = mw_stage_rules(game->stage)->match;
  bool still = mw_cascade(game, from, to, sink);
  game->swaps =
      still ? mw_swaps_find(&game->board, rule) : mw_swaps_find_any_board(&game->board, rule);
}

void mw_streams_seed(MwStreams *streams, MwSeed seed) {
  streams->deal = mw_random_stream(seed, MW_STREAM_DEAL);
  streams->slides = mw_random_stream(seed, MW_STREAM_SLIDES);
  streams->shuffles = mw_random_stream(seed, MW_STREAM_SHUFFLES);
  for (int col = 0; col < MW_MAX_SIZE; col++) {
    streams->colors[col] = mw_random_stream(seed, MW_STREAM_COLORS + col);
    streams->specials[col] = mw_random_stream(seed, MW_STREAM_SPECIALS + col);
  }
}

void mw_game_start(MwGame *game, const MwStage *stage, MwSeed seed) {
  const MwLevel *level = &stage->level;
  *game = (MwGame){
      .board = stage->board,
      .stage = stage,
      .refill = stage->refill == MW_REFILL_NONE ? MW_REFILL_NONE : MW_REFILL_CALM,
      .seed = level->seed == MW_NO_SEED ? seed : level->seed,
      .moves_left = level->limit.kind == MW_LIMIT_MOVES ? level->limit.amount : 0,
  };
  mw_streams_seed(&game->streams, game->seed);

  /* Settling comes first, so that the deal sees where each piece will rest. */
  mw_settle(game, NULL);
  MwMask undealt = mw_board_find_undealt(&game->board);
  if (mw_mask_any(undealt))
    mw_deal(&game->board, stage, undealt, &game->streams.deal);
  resolve(game, MW_NO_CELL, MW_NO_CELL, NULL);

  game->refill = stage->refill;
  game->tally = (MwTally){.opening_waves = (int)game->tally.waves};
  check_deadlock(game, NULL);
}

static MwMoveResult judge_swap(const MwGame *game, MwMove swap) {
  const MwLayout *layout = &game->stage->level.layout;
  if (!mw_layout_contains(layout, swap.from) || !mw_layout_contains(layout, swap.to))
    return MW_MOVE_OFF_BOARD;
  if (!mw_cells_touch(swap.from, swap.to))
    return MW_MOVE_NOT_NEIGHBORS;
  if (mw_swaps_has(&game->swaps, swap.from, swap.to))
    return MW_MOVE_MADE;
  bool movable = mw_board_is(&game->board, swap.from, MW_SWAPS) &&
                 mw_board_is(&game->board, swap.to, MW_SWAPS);
  return movable ? MW_MOVE_NO_MATCH : MW_MOVE_IMMOVABLE;
}

static MwMoveResult play_swap(MwGame *game, MwMove swap, const MwSink *sink) {
  MwMoveResult result = judge_swap(game, swap);
  if (result != MW_MOVE_MADE)
    return result;
  MW_EMIT(sink, MW_EVENT_SWAP, swap.to, swap.from);
  mw_board_exchange(&game->board, swap.from, swap.to);
  resolve(game, swap.from, swap.to, sink);

  bool counted = game->stage->level.limit.kind == MW_LIMIT_MOVES;
  game->tally.moves++;
  game->moves_left -= counted;
  if (mw_game_goals_met(game))
    end_game(game, MW_END_GOALS_MET);
  else if (counted && game->moves_left == 0)
    end_game(game, MW_END_OUT_OF_MOVES);
  else
    check_deadlock(game, sink);
  return MW_MOVE_MADE;
}

static MwMoveResult extend(MwGame *game, int moves, const MwSink *sink) {
  if (game->stage->level.limit.kind != MW_LIMIT_MOVES || moves < 1 ||
      moves > MW_MAX_LIMIT - game->moves_left)
    return MW_MOVE_NOT_ALLOWED;
  game->moves_left += moves;
  game->status = MW_PLAYING;
  game->ending = MW_END_NONE;
  check_deadlock(game, sink);
  return MW_MOVE_MADE;
}

static MwMoveResult act(MwGame *game, MwMove move, const MwSink *sink) {
  switch (move.kind) {
  case MW_MOVE_SWAP:
    return play_swap(game, move, sink);
  case MW_MOVE_SHUFFLE:
    return mw_shuffle(game, sink) ? MW_MOVE_MADE : MW_MOVE_NOT_ALLOWED;
  case MW_MOVE_EXTEND:
    return extend(game, move.amount, sink);
  default:
    return MW_MOVE_MADE;
  }
}

static MwMoveResult act_on_the_clock(MwGame *game, MwMove move, const MwSink *sink) {
  int32_t deadline = mw_limit_milliseconds(game->stage->level.limit);
  if (move.time < game->clock)
    return MW_MOVE_CLOCK_BACKWARDS;
  if (move.time >= deadline) {
    game->clock = deadline;
    end_game(game, MW_END_OUT_OF_TIME);
    return MW_MOVE_MADE;
  }
  MwMoveResult result = act(game, move, sink);
  if (result == MW_MOVE_MADE)
    game->clock = move.time;
  return result;
}

MwMoveResult mw_game_play(MwGame *game, MwMove move, const MwSink *sink) {
  bool revives =
      move.kind == MW_MOVE_EXTEND && game->status == MW_LOST && game->ending == MW_END_OUT_OF_MOVES;
  if (game->status != MW_PLAYING && !revives)
    return MW_MOVE_GAME_OVER;
  if (move.time != MW_NO_TIME && game->stage->level.limit.kind == MW_LIMIT_SECONDS)
    return act_on_the_clock(game, move, sink);
  return act(game, move, sink);
}

void mw_game_forecast(const MwGame *game, MwMove swap, MwRandom guess, MwGame *forecast) {
  *forecast = *game;
  forecast->refill = MW_REFILL_NONE;
  forecast->streams = (MwStreams){.slides = guess};
  mw_board_exchange(&forecast->board, swap.from, swap.to);
  mw_cascade(forecast, swap.from, swap.to, NULL);
}
