/* Fits one part of a level to a target win rate for a bot. */
#pragma once

#include "analysis/games/playout.h"

/* What may be changed. */
typedef enum { MW_KNOB_LIMIT, MW_KNOB_COLORS, MW_KNOB_GOALS, MW_N_KNOBS } MwKnob;

enum {
  MW_TUNING_GAMES = 1000,    /* a plan's usual games */
  MW_TUNING_MOST_MOVES = 200 /* no longer limit is tried, unless the level has one */
};

/* The target for a rate from 0 to 1, since no search can aim at none or at all. */
static inline double mw_tuning_target_for(double rate) {
  return CLAMP(rate, 0.01, 0.99);
}

/* A win rate this near the target is on it. */
#define MW_TUNING_TOLERANCE 0.03

typedef struct {
  const MwBot *bot;
  MwKnob knob;
  double target; /* above 0 and below 1 */

  /* The result is confirmed by the games that mw_simulate() plays with these two. The search plays
   * a few times as many, on other seeds. */
  int games;
  MwSeed seed;

  int threads;
  GCancellable *cancellable; /* may be NULL */

  /* May be NULL. Called now and then on the caller's own thread, with a share that never falls. */
  void (*progress)(double done, void *data);
  void *progress_data;

  bool sets_stars; /* afterward, from the fresh games */
} MwTuningPlan;

typedef enum {
  MW_FIT_ON_TARGET,
  MW_FIT_NEAREST,     /* the smallest change jumps over the target, and the better side is taken */
  MW_FIT_UNCONFIRMED, /* the fresh games contradict the search */

  /* Out of reach. The level stays as it is, unless a setting at least halves its miss. */
  MW_FIT_TOO_EASY,
  MW_FIT_TOO_HARD,
  MW_FIT_NO_LIMIT,
  MW_FIT_NO_GOALS,
  MW_FIT_NOTHING_TO_SCALE,
} MwFit;

static inline bool mw_fit_is_out_of_reach(MwFit fit) {
  return fit >= MW_FIT_TOO_EASY;
}

typedef struct {
  MwLevel level;             /* as it should be */
  bool changed;              /* at all, if only in its stars */
  bool turned;               /* whether the knob was */
  bool lacks_wins_for_stars; /* the plan sets stars, but they had to stay as they were */
  MwKnob knob;
  double target;
  MwFit fit;

  /* All on the fresh games. */
  MwWinRate before, after;
  double nearest; /* of the best setting that was found, even if that was not taken */
} MwTuning;

/* False if it was cancelled. The result does not depend on the threads. It never changes a level
 * into one that the bot was not seen to win. */
bool mw_tune(const MwLevel *level, const MwTuningPlan *plan, MwTuning *tuning);

/* The longest limit that is tried, in moves. */
static inline int mw_tuning_most_moves(const MwLevel *level) {
  return MAX(MW_TUNING_MOST_MOVES, mw_pace_moves(level->limit));
}
