#include "engine/game.h"

#include "engine/bonus.h"
#include "engine/boost.h"
#include "engine/cascade.h"
#include "engine/deal.h"
#include "engine/ground.h"
#include "engine/settle.h"
#include "engine/shuffle.h"
#include "engine/upkeep.h"

#include <string.h>

static bool wins_without_goals(const MwGame *game, MwEnding ending) {
  const MwLevel *level = &game->stage->level;
  bool never_began = ending == MW_END_NO_SHUFFLE && mw_game_is_opening(game);
  return level->n_goals == 0 && game->score >= level->stars[0] && !never_began &&
         ending != MW_END_COUNTDOWN;
}

static void end_game(MwGame *game, MwEnding ending) {
  game->ending = ending;
  game->status = ending == MW_END_GOALS_MET || wins_without_goals(game, ending) ? MW_WON : MW_LOST;
}

static void check_deadlock(MwGame *game, const MwSink *sink) {
  if (game->n_swaps > 0)
    return;
  game->tally.deadlocks++;
  if (mw_stage_rules(game->stage)->deadlock == MW_DEADLOCK_END)
    end_game(game, MW_END_DEADLOCK);
  else if (!mw_shuffle(game, sink))
    end_game(game, MW_END_NO_SHUFFLE);
}

/* Unless the last cascade left the board `still`, it may have matches. */
static void find_swaps(MwGame *game, bool still) {
  game->swaps = (still ? mw_swaps_find : mw_swaps_find_any_board)(&game->board, game->stage);
  game->n_swaps = mw_swaps_count(&game->swaps);
}

void mw_streams_seed(MwStreams *streams, MwSeed seed) {
  streams->deal = mw_random_stream(seed, MW_STREAM_DEAL);
  streams->slides = mw_random_stream(seed, MW_STREAM_SLIDES);
  streams->shuffles = mw_random_stream(seed, MW_STREAM_SHUFFLES);
  streams->growth = mw_random_stream(seed, MW_STREAM_GROWTH);
  streams->fish = mw_random_stream(seed, MW_STREAM_FISH);
  streams->bonus = mw_random_stream(seed, MW_STREAM_BONUS);
  streams->boosters = mw_random_stream(seed, MW_STREAM_BOOSTERS);
  for (int line = 0; line < MW_MAX_SIZE; line++) {
    streams->colors[line] = mw_random_stream(seed, MW_STREAM_COLORS + line);
    streams->specials[line] = mw_random_stream(seed, MW_STREAM_SPECIALS + line);
    streams->colors[MW_MAX_SIZE + line] = mw_random_stream(seed, MW_STREAM_ROW_COLORS + line);
    streams->specials[MW_MAX_SIZE + line] = mw_random_stream(seed, MW_STREAM_ROW_SPECIALS + line);
  }
  for (int i = 0; i < MW_MAX_SPAWNERS; i++)
    streams->spawners[i] = mw_random_stream(seed, MW_STREAM_SPAWNERS + i);
}

void mw_game_start(MwGame *game, const MwStage *stage, MwSeed seed) {
  const MwLevel *level = &stage->level;
  *game = (MwGame){
      .board = stage->board,
      .stage = stage,
      .buried = mw_fixtures_find_treasures(&level->layout.fixtures),
      .refill = stage->refill == MW_REFILL_NONE ? MW_REFILL_NONE : MW_REFILL_CALM,
      .seed = level->seed == MW_NO_SEED ? seed : level->seed,
      .moves_left = level->limit.kind == MW_LIMIT_MOVES ? level->limit.amount : 0,
  };
  mw_streams_seed(&game->streams, game->seed);
  mw_unearth_treasures(game, NULL);

  /* Settling comes first, so that the deal sees where each piece will rest. */
  mw_settle_uncolored(game, NULL);
  MwMask undealt = mw_board_find_undealt(&game->board);
  if (mw_mask_any(undealt))
    mw_deal(&game->board, stage, undealt, &game->streams.deal);
  find_swaps(game, mw_cascade_run(&(MwCascade){MW_NO_CELL, MW_NO_CELL}, game, NULL));

  game->refill = stage->refill;
  game->tally = (MwTally){.opening_waves = (int)game->tally.waves};
  check_deadlock(game, NULL);
}

MW_INLINE MwMoveResult judge_swap(const MwGame *game, MwMove swap) {
  const MwLayout *layout = &game->stage->level.layout;
  if (!mw_layout_contains(layout, swap.from) || !mw_layout_contains(layout, swap.to))
    return MW_MOVE_OFF_BOARD;
  if (!mw_cells_touch(swap.from, swap.to))
    return MW_MOVE_NOT_NEIGHBORS;
  if (mw_links_has(&game->swaps, swap.from, swap.to))
    return MW_MOVE_MADE;
  if (mw_links_has(&layout->fixtures.walls, swap.from, swap.to))
    return MW_MOVE_WALLED;
  bool movable = mw_board_is(&game->board, swap.from, MW_SWAPS) &&
                 mw_board_is(&game->board, swap.to, MW_SWAPS);
  return movable ? MW_MOVE_NO_MATCH : MW_MOVE_IMMOVABLE;
}

/* The swap's waves, and then the conveyors and theirs. Returns whether the board is still. */
static bool resolve_swap(MwGame *game, MwMove swap, const MwSink *sink) {
  game->has_begun = true;
  game->tally.moves++;
  game->hurt = 0;
  MW_EMIT(sink, MW_EVENT_SWAP, swap.to, swap.from);
  mw_board_exchange(&game->board, swap.from, swap.to);
  MwCascade cascade = {swap.from, swap.to};
  bool still = mw_cascade_run(&cascade, game, sink);
  if (!mw_mask_any(game->stage->conveyors.looped) || mw_game_goals_met(game) ||
      !mw_advance_conveyors(game, sink))
    return still;
  mw_settle(game, sink);
  return mw_cascade_run(&cascade, game, sink);
}

static void win_by_goals(MwGame *game, bool still, const MwSink *sink) {
  if (mw_award_bonus(game, sink))
    still = mw_cascade_run(&(MwCascade){MW_NO_CELL, MW_NO_CELL, .ignites = true}, game, sink);
  find_swaps(game, still);
  end_game(game, MW_END_GOALS_MET);
}

static void end_move(MwGame *game, bool still, const MwSink *sink) {
  const MwStage *stage = game->stage;
  if (stage->growing)
    mw_grow_chocolate(game, sink);
  bool run_out = (stage->traits & MW_TICKS) && mw_tick_countdowns(game, sink);
  find_swaps(game, still);
  if (run_out)
    end_game(game, MW_END_COUNTDOWN);
  else if (stage->level.limit.kind == MW_LIMIT_MOVES && game->moves_left == 0)
    end_game(game, MW_END_OUT_OF_MOVES);
  else
    check_deadlock(game, sink);
}

static MwMoveResult play_swap(MwGame *game, MwMove swap, const MwSink *sink) {
  MwMoveResult result = judge_swap(game, swap);
  if (result != MW_MOVE_MADE)
    return result;
  bool still = resolve_swap(game, swap, sink);
  game->moves_left -= game->stage->level.limit.kind == MW_LIMIT_MOVES;
  if (mw_game_goals_met(game))
    win_by_goals(game, still, sink);
  else
    end_move(game, still, sink);
  return MW_MOVE_MADE;
}

static MwMoveResult judge_boost(const MwGame *game, MwMove move) {
  if (mw_game_boosters_left(game, move.booster) == 0)
    return MW_MOVE_NO_BOOSTER;
  if (move.booster == MW_BOOSTER_FREE_SWAP) {
    MwMoveResult result = judge_swap(game, move);
    return result == MW_MOVE_NO_MATCH ? MW_MOVE_MADE : result;
  }
  MwMask targets = mw_game_boost_cells(game, move.booster);
  if (move.booster == MW_BOOSTER_HAMMER) {
    if (!mw_layout_contains(&game->stage->level.layout, move.from))
      return MW_MOVE_OFF_BOARD;
    return mw_mask_has(&targets, move.from) ? MW_MOVE_MADE : MW_MOVE_NO_TARGET;
  }
  if (game->has_begun)
    return MW_MOVE_TOO_LATE;
  return mw_mask_any(targets) ? MW_MOVE_MADE : MW_MOVE_NO_TARGET;
}

static void end_boost(MwGame *game, bool still, const MwSink *sink) {
  mw_arm_countdowns(game);
  if (mw_game_goals_met(game)) {
    win_by_goals(game, still, sink);
  } else {
    find_swaps(game, still);
    check_deadlock(game, sink);
  }
}

static MwMoveResult play_boost(MwGame *game, MwMove move, const MwSink *sink) {
  MwMoveResult result = judge_boost(game, move);
  if (result != MW_MOVE_MADE)
    return result;
  if (move.booster == MW_BOOSTER_HAMMER) {
    end_boost(game, mw_boost_hammer(game, move.from, sink), sink);
  } else if (move.booster == MW_BOOSTER_FREE_SWAP) {
    end_boost(game, mw_boost_swap(game, move, sink), sink);
  } else {
    mw_boost_opening(game, move.booster, sink);
    find_swaps(game, false);
    check_deadlock(game, sink);
  }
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

static MwMoveResult assist(MwGame *game, MwMove move, const MwSink *sink) {
  switch (move.kind) {
  case MW_MOVE_SHUFFLE:
    return mw_shuffle(game, sink) ? MW_MOVE_MADE : MW_MOVE_NOT_ALLOWED;
  case MW_MOVE_BOOST:
    return play_boost(game, move, sink);
  case MW_MOVE_EXTEND:
    return extend(game, move.amount, sink);
  default:
    return MW_MOVE_MADE;
  }
}

static MwMoveResult act(MwGame *game, MwMove move, const MwSink *sink) {
  if (move.kind == MW_MOVE_SWAP)
    return play_swap(game, move, sink);
  MwMoveResult result = assist(game, move, sink);
  game->has_begun |= result == MW_MOVE_MADE && !mw_move_is_opening_special(move);
  return result;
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
  forecast->streams = (MwStreams){.slides = guess, .fish = guess};
  memset(forecast->supply.scripted, MW_MAX_SCRIPT_LENGTH, sizeof forecast->supply.scripted);
  resolve_swap(forecast, swap, NULL);
}

void mw_game_imagine(const MwGame *game, MwSeed guess, MwGame *imagined) {
  *imagined = *game;
  imagined->seed = guess;
  imagined->moves_left = MW_MAX_LIMIT;
  imagined->clock = 0;
  mw_streams_seed(&imagined->streams, guess);
  memset(imagined->supply.scripted, MW_MAX_SCRIPT_LENGTH, sizeof imagined->supply.scripted);
}

void mw_game_play_imagined(MwGame *imagined, MwMove swap) {
  bool still = resolve_swap(imagined, swap, NULL);
  if (mw_game_goals_met(imagined))
    end_game(imagined, MW_END_GOALS_MET);
  else
    end_move(imagined, still, NULL);
}

void mw_game_get_layout(const MwGame *game, MwLayout *layout) {
  *layout = game->stage->level.layout;
  mw_board_to_layout(&game->board, layout);
  mw_fixtures_remove_treasures(&layout->fixtures,
                               mw_mask_minus(mw_layout_places(layout), game->buried));
}
