/* What a bot makes of a forecast. It goes by traits, so that own things have their worth
 * too. A piece that a goal asks for is 100. Integers, so that it chooses alike on every machine. */
#pragma once

#include "analysis/ways.h"
#include "engine/game.h"

enum { MW_WORTH_GOAL_LAYER = 220 };

/* Where the open goals have work left. */
typedef struct {
  MwMask floors;    /* jelly that they count, or that lies over treasure */
  MwMask unjammed;  /* if they count jam */
  MwMask obstacles; /* blockers and covers that they count */
  int n_targets;    /* the cells of those three */
  MwMask chutes;    /* what spawners fill, if those bring a thing that the board has too few of */
  bool farms;       /* one of them needs more of what grows, which a cascade could wipe out */
} MwPlaces;

MwPlaces mw_find_places(const MwGame *game);

/* What is worked out once a move, for all its forecasts. */
typedef struct {
  const MwGame *game;
  MwPlaces places;
  bool plans_pairs; /* a bot that looks ahead can bring a color bomb to another special */
  /* Only for the open goals that count an ingredient. */
  MwDistances to_exits[MW_MAX_GOALS];
} MwOutlook;

void mw_outlook_init(MwOutlook *outlook, const MwGame *game);

static inline int64_t mw_still_needed(const MwGame *game, int goal) {
  int64_t needed = mw_game_goal_target(game, goal) - mw_game_goal_progress(game, goal);
  return needed > 0 ? needed : 0;
}

/* Of its cover and its blocker. */
static inline int mw_count_layers_at(const MwBoard *board, MwCell cell) {
  bool blocked = mw_board_thing(board, cell)->traits & MW_BLOCKER;
  return board->cover.layers[cell] + (blocked ? mw_board_get(board, cell).layers : 0);
}

/* Each of these only compares the forecasts of one move with each other. */

/* Progress toward the open goals, or the score of a level that has no goals. */
int64_t mw_worth_for_goals(const MwOutlook *outlook, const MwGame *after);

/* Progress that no goal counts yet. */
int64_t mw_worth_of_places(const MwPlaces *places, const MwGame *after);

/* What follows the waves: countdowns that tick, and chocolate that grows. */
int64_t mw_worth_of_upkeep(const MwGame *after);

/* Whether the move that was forecast would end with a countdown at 0. */
bool mw_countdown_runs_out(const MwGame *after);
