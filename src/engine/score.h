/* Keeping a game's accounts. */
#pragma once

#include "engine/game.h"

/* The largest integer that a JSON reader with doubles holds exactly. */
#define MW_MAX_SCORE ((INT64_C(1) << 53) - 1)

static inline void mw_game_add_score(MwGame *game, MwCell cell, int64_t points,
                                     const MwSink *sink) {
  int64_t room = MW_MAX_SCORE - game->score;
  points = points < room ? points : room;
  game->score += points;
  if (sink && points > 0)
    MW_EMIT(sink, MW_EVENT_SCORE, cell, .amount = points);
}

typedef struct {
  int64_t of_goal[MW_MAX_GOALS];
} MwGoalProgress;

MwGoalProgress mw_game_progress(const MwGame *game);

/* Reports each goal that has advanced since. */
void mw_game_report_progress(const MwGame *game, const MwGoalProgress *before, const MwSink *sink);
