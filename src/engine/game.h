/* One game of one level. The player, the bots, the checker and the command line all play through
 * mw_game_play(). docs/rules.md says exactly what it does. */
#pragma once

#include "engine/event.h"
#include "engine/move.h"
#include "engine/random.h"
#include "engine/stage.h"
#include "engine/swaps.h"

typedef enum { MW_PLAYING, MW_WON, MW_LOST } MwStatus;

/* Why a game ended. A level without goals can be won for lack of moves, time or swaps. */
typedef enum {
  MW_END_NONE,
  MW_END_GOALS_MET,
  MW_END_OUT_OF_MOVES,
  MW_END_OUT_OF_TIME,
  MW_END_DEADLOCK,   /* no swap, and the level does not shuffle */
  MW_END_NO_SHUFFLE, /* no swap, and no shuffle can make one */
  MW_END_COUNTDOWN,
} MwEnding;

enum { MW_N_ENDINGS = MW_END_COUNTDOWN + 1 };

typedef enum {
  MW_MOVE_MADE,
  MW_MOVE_GAME_OVER,
  MW_MOVE_OFF_BOARD,
  MW_MOVE_NOT_NEIGHBORS,
  MW_MOVE_WALLED,
  MW_MOVE_IMMOVABLE,
  MW_MOVE_NO_MATCH,
  MW_MOVE_CLOCK_BACKWARDS,
  MW_MOVE_NOT_ALLOWED, /* an extension without a move limit, or a shuffle that finds no swap */
  MW_MOVE_NO_BOOSTER,  /* none of that kind is left, or the level allows none */
  MW_MOVE_TOO_LATE,    /* an opening special after another kind of move */
  MW_MOVE_NO_TARGET,   /* a hammer would hurt nothing, or no piece is plain */
} MwMoveResult;

enum { MW_N_MOVE_RESULTS = MW_MOVE_NO_TARGET + 1 };

/* Counts since the first move, except that the opening's deadlock and shuffle count too. */
typedef struct {
  int64_t cleared; /* pieces, specials among them */
  int64_t waves;
  int moves;  /* swaps, the one under way included; free swaps are not among them */
  int boosts; /* boosters used, the one under way included */
  int deadlocks;
  int shuffles;
  int opening_waves; /* of matches that were there before the first move */
} MwTally;

/* A source draws by its lane: first the columns, then the rows. */
enum { MW_N_LANES = 2 * MW_MAX_SIZE };

typedef struct {
  MwRandom deal, slides, shuffles, growth, fish, bonus;
  MwRandom colors[MW_N_LANES];
  MwRandom specials[MW_N_LANES];
  MwRandom spawners[MW_MAX_SPAWNERS];
  MwRandom boosters;
} MwStreams;

/* How far the scripts and the spawners have come. */
typedef struct {
  uint8_t scripted[MW_MAX_SCRIPTS];
  int spawned[MW_MAX_SPAWNERS];     /* counted only toward a total */
  int rests_until[MW_MAX_SPAWNERS]; /* the number of a move */
} MwSupply;

void mw_streams_seed(MwStreams *streams, MwSeed seed);

/* A flat value: copy it to undo or to look ahead. Read its fields freely, and change them only
 * through the functions below. The stage must outlive it. */
typedef struct {
  MwBoard board;
  const MwStage *stage;
  MwSwaps swaps; /* legal on the board as it stands, whatever the status */
  int n_swaps;
  MwStreams streams;
  MwSupply supply;
  MwMask buried;       /* the places of the treasures that are not collected yet */
  MwRefillRule refill; /* the stage's, except in the opening and in a forecast */
  MwSeed seed;

  MwStatus status;
  MwEnding ending;
  int moves_left; /* 0 unless the limit is in moves */
  int32_t clock;  /* milliseconds; 0 unless the limit is in seconds */
  int64_t score;
  int64_t collected_colors[MW_N_COLORS];
  int64_t collected_things[MW_MAX_THINGS]; /* by family; plain pieces count only for their color */
  int64_t peeled[MW_MAX_THINGS];           /* layers taken off jelly, blockers and covers */
  int64_t arrived[MW_MAX_THINGS];          /* by growth, and from scripts and spawners */
  MwThingSet hurt;                         /* what has lost a layer in this move */
  MwTally tally;
  uint8_t boosters_used[MW_N_BOOSTERS];
  bool has_begun; /* a move was made that is no opening special */
} MwGame;

/* Deals and settles the board. A level that pins its seed ignores the one given. */
void mw_game_start(MwGame *game, const MwStage *stage, MwSeed seed);

/* Plays a move to its end. A move that is refused changes nothing and reports nothing. */
MwMoveResult mw_game_play(MwGame *game, MwMove move, const MwSink *sink);

/* What a player could foresee of a legal swap: its waves and the conveyors', with no new pieces,
 * and with slides and fish decided by `guess` instead of the game's own chance. Nothing grows or
 * ticks. The forecast is for reading, not for playing on. */
void mw_game_forecast(const MwGame *game, MwMove swap, MwRandom guess, MwGame *forecast);

/* The game as a player could imagine it going on: all its chance is drawn from `guess`, and its
 * scripts are used up. It has no limit and no bonus. Play it only by mw_game_play_imagined(). */
void mw_game_imagine(const MwGame *game, MwSeed guess, MwGame *imagined);

/* Plays a legal swap to the end of its move. */
void mw_game_play_imagined(MwGame *imagined, MwMove swap);

/* The board as it stands, with the level's fixtures less the treasures that were collected. */
void mw_game_get_layout(const MwGame *game, MwLayout *layout);

/* Whether neither a swap nor a booster has been played. */
static inline bool mw_game_is_opening(const MwGame *game) {
  return game->tally.moves == 0 && game->tally.boosts == 0;
}

static inline int mw_game_boosters_left(const MwGame *game, MwBooster booster) {
  return game->stage->level.settings.boosters[booster] - game->boosters_used[booster];
}

/* Where a booster could act, if one were left and the game went on: the cells that a hammer would
 * hurt, that a free swap could move, or that an opening special could land in. */
MwMask mw_game_boost_cells(const MwGame *game, MwBooster booster);

/* Whether it can be played now, somewhere. */
bool mw_game_can_boost(const MwGame *game, MwBooster booster);

/* Milliseconds as of the last move; 0 unless the limit is in seconds. */
static inline int32_t mw_game_time_left(const MwGame *game) {
  return mw_limit_milliseconds(game->stage->level.limit) - game->clock;
}

/* How far a goal has come. It may pass the target. */
int64_t mw_game_goal_progress(const MwGame *game, int goal);

/* What a goal asks for now. One for all of a thing grows as more of that thing arrives, but is met
 * in a game that was won. */
int64_t mw_game_goal_target(const MwGame *game, int goal);

static inline bool mw_game_goal_met(const MwGame *game, int goal) {
  return mw_game_goal_progress(game, goal) >= mw_game_goal_target(game, goal);
}

/* The cells that hold what a goal counts. For jam, those that lack it and could take it. */
MwMask mw_game_goal_cells(const MwGame *game, int goal);

/* False for a level without goals. */
bool mw_game_goals_met(const MwGame *game);

/* The stars earned so far: at least one for a win, and none for a loss. */
int mw_game_stars(const MwGame *game);
