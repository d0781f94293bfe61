/* How fast the bots play, which turns any limit into a number of moves. */
#pragma once

#include "engine/level.h"

enum {
  MW_BOT_FIRST_MOVE = 500, /* milliseconds; early enough that a limit of one second holds a move */
  MW_BOT_PACE = 2000,      /* milliseconds a move after that */
  MW_BOT_PATIENCE = 1000,  /* moves before it gives up a level that has no limit */
};

/* When a bot that has made so many moves makes its next. */
static inline int32_t mw_pace_time(int moves_made) {
  return MW_BOT_FIRST_MOVE + moves_made * MW_BOT_PACE;
}

/* The moves that a bot gets to make. */
static inline int mw_pace_moves(MwLimit limit) {
  if (limit.kind == MW_LIMIT_SECONDS)
    return (mw_limit_milliseconds(limit) - MW_BOT_FIRST_MOVE + MW_BOT_PACE - 1) / MW_BOT_PACE;
  return limit.kind == MW_LIMIT_MOVES ? limit.amount : MW_BOT_PATIENCE;
}

/* A limit that holds so many moves, or as many as can be. It is in moves unless `kind` is seconds.
 */
static inline MwLimit mw_pace_limit(MwLimitKind kind, int moves) {
  bool timed = kind == MW_LIMIT_SECONDS;
  int amount = timed ? moves * MW_BOT_PACE / 1000 : moves;
  return (MwLimit){timed ? MW_LIMIT_SECONDS : MW_LIMIT_MOVES,
                   amount < MW_MAX_LIMIT ? amount : MW_MAX_LIMIT};
}
