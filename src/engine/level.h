/* A level as the rules see it: a flat value, with no name and nothing inherited left to look up. */
#pragma once

#include "engine/booster.h"
#include "engine/layout.h"

enum {
  MW_RULES_VERSION = 1,
  MW_MAX_GOALS = 16,
  MW_MAX_WEIGHT = 1000,
  MW_MAX_LIMIT = 9999,
  MW_N_STARS = 3,
};

/* From 0 to MW_MAX_SEED. */
typedef int32_t MwSeed;

enum { MW_NO_SEED = -1, MW_MAX_SEED = INT32_MAX };

typedef enum { MW_MATCH_LINES, MW_MATCH_REGIONS } MwMatchRule;
typedef enum { MW_WRAPPED_TWICE, MW_WRAPPED_ONCE, MW_WRAPPED_CROSS } MwWrappedRule;
typedef enum { MW_REFILL_RANDOM, MW_REFILL_CALM, MW_REFILL_NONE } MwRefillRule;
typedef enum { MW_DEADLOCK_SHUFFLE, MW_DEADLOCK_END } MwDeadlockRule;
typedef enum { MW_BONUS_POINTS, MW_BONUS_STRIPES } MwBonusRule;

/* Every field is an int, the switches too, so that a table of offsets can read and write them. */
typedef struct {
  int match;      /* MwMatchRule */
  int squares;    /* whether a 2x2 square is a match under MW_MATCH_LINES */
  int specials;   /* whether matches make specials */
  int wrapped;    /* MwWrappedRule */
  int diagonal;   /* whether pieces slide around obstacles */
  int refill;     /* MwRefillRule */
  int deadlock;   /* MwDeadlockRule */
  int bonus;      /* MwBonusRule */
  int multiplier; /* whether a wave's number multiplies its points */
} MwRules;

/* Each from 0 to INT32_MAX. */
typedef struct {
  int base, extra, blast, layer;
  int bonus; /* for each spare move */
} MwScoring;

/* Percent of refilled pieces; together at most 100. */
typedef struct {
  int striped, wrapped;
} MwSpecialChance;

/* What a level can inherit from its pack. */
typedef struct {
  MwRules rules;
  MwScoring scoring;
  int weights[MW_N_COLORS];
  MwSpecialChance special_chance;
  int boosters[MW_N_BOOSTERS]; /* how many of each a game may use, up to MW_MAX_BOOSTERS */
} MwSettings;

typedef enum { MW_LIMIT_MOVES, MW_LIMIT_SECONDS, MW_LIMIT_NONE } MwLimitKind;

typedef struct {
  MwLimitKind kind;
  int amount; /* 1 to MW_MAX_LIMIT; 0 with MW_LIMIT_NONE */
} MwLimit;

static inline int32_t mw_limit_milliseconds(MwLimit limit) {
  return limit.kind == MW_LIMIT_SECONDS ? limit.amount * 1000 : 0;
}

typedef enum { MW_GOAL_SCORE, MW_GOAL_JELLY, MW_GOAL_COLLECT } MwGoalKind;

/* As a goal's amount: however much the level has, or comes to have. */
enum { MW_ALL = 0 };

/* Build goals with the functions below, which keep the unused fields the same everywhere. */
typedef struct {
  MwGoalKind kind;
  MwThing family; /* MW_PIECE for a color, MW_NOTHING for a score */
  MwColor color;
  int amount; /* 1 to INT32_MAX, or MW_ALL */
} MwGoal;

static inline MwGoal mw_score_goal(int amount) {
  return (MwGoal){MW_GOAL_SCORE, MW_NOTHING, MW_NO_COLOR, amount};
}

static inline MwGoal mw_jelly_goal(int amount) {
  return (MwGoal){MW_GOAL_JELLY, MW_JELLY, MW_NO_COLOR, amount};
}

static inline MwGoal mw_color_goal(MwColor color, int amount) {
  return (MwGoal){MW_GOAL_COLLECT, MW_PIECE, color, amount};
}

static inline MwGoal mw_thing_goal(MwThing family, int amount) {
  return (MwGoal){MW_GOAL_COLLECT, family, MW_NO_COLOR, amount};
}

/* Pieces come without end, so a goal for them needs an amount. */
static inline bool mw_goal_may_ask_all(const MwThings *things, MwThing family) {
  return family != MW_NOTHING && !mw_thing_is(things, family, MW_ANY_PIECE);
}

typedef struct {
  MwLayout layout;
  MwSettings settings;
  MwLimit limit;
  int n_goals;
  MwGoal goals[MW_MAX_GOALS];
  int stars[MW_N_STARS]; /* rising scores, or all 0 for none */
  MwSeed seed;           /* MW_NO_SEED unless the level pins it */
} MwLevel;

/* The settings of a pack that says nothing. */
MwSettings mw_default_settings(void);

bool mw_settings_allow_opening_specials(const MwSettings *settings);

/* A full board with the default settings, 30 moves and no goals. */
void mw_level_init(MwLevel *level, int rows, int cols);

bool mw_level_equal(const MwLevel *a, const MwLevel *b);

static inline bool mw_level_has_stars(const MwLevel *level) {
  return level->stars[MW_N_STARS - 1] > 0;
}

/* A level that sets no scores for stars has one, for the win. */
static inline int mw_level_most_stars(const MwLevel *level) {
  return mw_level_has_stars(level) ? MW_N_STARS : 1;
}

/* The colors that have weight. */
MwColorSet mw_level_colors(const MwLevel *level);

/* A goal's amount, with MW_ALL counted out on the board as it is painted. */
int mw_level_goal_target(const MwLevel *level, int goal);

/* How many of the star thresholds a score reaches. */
int mw_level_stars_for(const MwLevel *level, int64_t score);
