/* What the searches behind mw_tune() share. */
#pragma once

#include "analysis/games/study.h"
#include "analysis/tuning/tuning.h"

#include <math.h>

/* One level's search. */
typedef struct {
  const MwLevel *level;
  const MwTuningPlan *plan;
  int64_t played;
} MwTuner;

/* All studies of a search have the same seeds, so that luck does not tell settings apart. */
MwStudy *mw_tuner_study(const MwTuner *tuner, const MwLevel *level, int horizon);

/* False if it was cancelled, which ends every loop of a search. */
bool mw_tuner_play(MwTuner *tuner, MwStudy *study, int games);

/* The most rounds of the plan's games that one study gets. */
enum { MW_MOST_ROUNDS = 4 };

/* Enough games for a first look. */
static inline int mw_tuner_glance(const MwTuner *tuner) {
  return (tuner->plan->games + 7) / 8;
}

static inline double mw_tuner_miss(const MwTuner *tuner, double rate) {
  return fabs(rate - tuner->plan->target);
}

/* Well within the tolerance, which leaves room for the luck of the fresh games. */
#define MW_GOOD_ENOUGH (MW_TUNING_TOLERANCE / 2)

/* Whether no part of the interval is good enough. */
static inline bool mw_tuner_rules_out(const MwTuner *tuner, MwWinRate wins) {
  return mw_tuner_miss(tuner, CLAMP(tuner->plan->target, wins.low, wins.high)) > MW_GOOD_ENOUGH;
}

/* The win rates seen that are nearest to the target on each side; infinite where there is none. */
typedef struct {
  double below, above;
} MwBracket;

#define MW_OPEN_BRACKET ((MwBracket){-INFINITY, INFINITY})

static inline void mw_bracket_narrow(MwBracket *bracket, double target, double rate) {
  if (rate < target)
    bracket->below = MAX(bracket->below, rate);
  else
    bracket->above = MIN(bracket->above, rate);
}

static inline bool mw_bracket_is_closed(MwBracket bracket) {
  return isfinite(bracket.below) && isfinite(bracket.above);
}

/* What a search found. If no setting was ever won, the level is as it was. */
typedef struct {
  MwLevel level;
  MwBracket bracket;
} MwChoice;

MwChoice mw_search_limit(MwTuner *tuner);

/* How round a setting's numbers are. */
typedef enum { MW_GRAIN_COARSE, MW_GRAIN_MEDIUM, MW_GRAIN_FINE, MW_N_GRAINS } MwGrain;

/* The settings of a knob, in a row from the easiest to the hardest, as far as one can tell without
 * playing. Position 0 is the level as it is. */
typedef struct {
  int first, last;

  /* Changes the level from position 0 to another. Neighbors may give the same. */
  void (*turn)(MwLevel *level, int position, MwGrain grain);
} MwTuningDial;

/* With nothing to turn, `first` and `last` are 0. */
MwTuningDial mw_colors_dial(const MwLevel *level);
MwTuningDial mw_goals_dial(const MwLevel *level);

MwChoice mw_search_dial(MwTuner *tuner, MwTuningDial dial);
