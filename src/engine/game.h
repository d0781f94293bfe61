/* One game of one level. The player, the bots, the checker and the command line all play through
 * mw_game_play(). docs/rules.md says exactly what it does. */
#pragma once

#include "engine/event.h"
#include "engine/move.h"
#include "engine/random.h"
#include "engine/stage.h"
#include "engine/swaps.h"

typedef enum { MW_PLAYING, MW_WON, MW_LOST } MwStatus;

/* Why a game ended. A level without goals can be won for any of the last four. */
typedef enum {
  MW_END_NONE,
  MW_END_GOALS_MET,
  MW_END_OUT_OF_MOVES,
  MW_END_OUT_OF_TIME,
  MW_END_DEADLOCK,   /* no swap, and the level does not shuffle */
  MW_END_NO_SHUFFLE, /* no swap, and no shuffle can make one */
} MwEnding;

typedef enum {
  MW_MOVE_MADE,
  MW_MOVE_GAME_OVER,
  MW_MOVE_OFF_BOARD,
  MW_MOVE_NOT_NEIGHBORS,
  MW_MOVE_IMMOVABLE,
  MW_MOVE_NO_MATCH,
  MW_MOVE_CLOCK_BACKWARDS,
  MW_MOVE_NOT_ALLOWED, /* an extension without a move limit, or a shuffle that finds no swap */
} MwMoveResult;

/* Counts since the first move, except that the opening's deadlock and shuffle count too. */
typedef struct {
  int64_t cleared; /* pieces, specials among them */
  int64_t waves;
  int moves; /* swaps */
  int deadlocks;
  int shuffles;
  int opening_waves; /* of matches that were there before the first move */
} MwTally;

typedef struct {
  MwRandom deal, slides, shuffles;
  MwRandom colors[MW_MAX_SIZE];
  MwRandom specials[MW_MAX_SIZE];
} MwStreams;

void mw_streams_seed(MwStreams *streams, MwSeed seed);

/* A flat value: copy it to undo or to look ahead. Read its fields freely, and change them only
 * through the functions below. The stage must outlive it. */
typedef struct {
  MwBoard board;
  const MwStage *stage;
  MwSwaps swaps; /* legal on the board as it stands, whatever the status */
  MwStreams streams;
  MwRefillRule refill; /* the stage's, except in the opening and in a forecast */
  MwSeed seed;

  MwStatus status;
  MwEnding ending;
  int moves_left; /* 0 unless the limit is in moves */
  int32_t clock;  /* milliseconds; 0 unless the limit is in seconds */
  int64_t score;
  int64_t collected_colors[MW_N_COLORS];
  int64_t collected_things[MW_N_THINGS]; /* by family; plain pieces count only for their color */
  int peeled[MW_N_THINGS];               /* layers taken off jelly, blockers and covers */
  MwTally tally;
} MwGame;

/* Deals and settles the board. A level that pins its seed ignores the one given. */
void mw_game_start(MwGame *game, const MwStage *stage, MwSeed seed);

/* Plays a move to its end. A move that is refused changes nothing and reports nothing. */
MwMoveResult mw_game_play(MwGame *game, MwMove move, const MwSink *sink);

/* What a player could foresee of a legal swap: its waves, with no new pieces, and with slides
 * decided by `guess` instead of the game's own chance. The forecast is for reading, not for
 * playing on. */
void mw_game_forecast(const MwGame *game, MwMove swap, MwRandom guess, MwGame *forecast);

/* Milliseconds as of the last move; 0 unless the limit is in seconds. */
static inline int32_t mw_game_time_left(const MwGame *game) {
  return mw_limit_milliseconds(game->stage->level.limit) - game->clock;
}

/* How far a goal has come. It may pass the target. */
int64_t mw_game_goal_progress(const MwGame *game, int goal);

/* False for a level without goals. */
bool mw_game_goals_met(const MwGame *game);

/* The stars earned so far: at least one for a win, and none for a loss. */
int mw_game_stars(const MwGame *game);
