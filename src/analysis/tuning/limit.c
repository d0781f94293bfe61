/* The search for a limit. One study gives the win rate of every limit up to its horizon. */

#include "analysis/games/findings.h"
#include "analysis/tuning/search.h"

/* Where the curve levels off short of the target, this little is not worth more moves. */
#define SLACK 0.01

/* The games end at the horizon, however long the level's own limit is. */
static MwStudy *study_up_to(const MwTuner *tuner, int horizon) {
  MwLevel level = *tuner->level;
  level.limit = mw_pace_limit(level.limit.kind, 1);
  return mw_tuner_study(tuner, &level, horizon);
}

static MwBracket bracket_of(const MwTuner *tuner, const MwStudy *study) {
  MwBracket bracket = MW_OPEN_BRACKET;
  for (int moves = 1; moves <= study->plan.horizon; moves++)
    mw_bracket_narrow(&bracket, tuner->plan->target, mw_findings_win_rate(study, moves).rate);
  return bracket;
}

/* A limit that is never won is no choice, however near 0 is to the target. */
static double miss_at(const MwTuner *tuner, const MwStudy *study, int moves) {
  double rate = mw_findings_win_rate(study, moves).rate;
  return rate > 0 ? mw_tuner_miss(tuner, rate) : INFINITY;
}

static bool is_too_easy(const MwTuner *tuner, const MwStudy *study, int moves) {
  return mw_findings_win_rate(study, moves).rate >= tuner->plan->target;
}

/* The first limit on the other side of the target, or 0. A countdown can make the curve fall. */
static int find_crossing(const MwTuner *tuner, const MwStudy *study) {
  for (int moves = 2; moves <= study->plan.horizon; moves++)
    if (is_too_easy(tuner, study, moves) != is_too_easy(tuner, study, 1))
      return moves;
  return 0;
}

/* Of limits that are as good, the one nearest to the crossing, or without one to the level's own.
 * 0 if none is ever won. */
static int best_moves(const MwTuner *tuner, const MwStudy *study) {
  double least = INFINITY;
  for (int moves = 1; moves <= study->plan.horizon; moves++)
    least = fmin(least, miss_at(tuner, study, moves));
  int crossing = find_crossing(tuner, study), best = 0;
  int anchor = crossing ? crossing : mw_pace_moves(tuner->level->limit);
  for (int moves = 1; isfinite(least) && moves <= study->plan.horizon; moves++)
    if (miss_at(tuner, study, moves) <= least + (crossing ? 0 : SLACK) &&
        (!best || ABS(moves - anchor) < ABS(best - anchor)))
      best = moves;
  return best;
}

static bool is_surely_not_the_target(const MwTuner *tuner, const MwStudy *study, int moves) {
  if (moves < 1 || moves > study->plan.horizon)
    return true;
  MwWinRate wins = mw_findings_win_rate(study, moves);
  return wins.high < tuner->plan->target || wins.low > tuner->plan->target;
}

/* Whether more games could move the choice by no more than one move. */
static bool is_settled(const MwTuner *tuner, const MwStudy *study) {
  int best = best_moves(tuner, study);
  return !best || (is_surely_not_the_target(tuner, study, best - 1) &&
                   is_surely_not_the_target(tuner, study, best + 1));
}

static MwChoice choose(const MwTuner *tuner, const MwStudy *study) {
  MwChoice choice = {*tuner->level, bracket_of(tuner, study)};
  int best = best_moves(tuner, study);
  if (best && best != mw_pace_moves(choice.level.limit))
    choice.level.limit = mw_pace_limit(choice.level.limit.kind, best);
  return choice;
}

static MwChoice search_up_to(MwTuner *tuner, int horizon) {
  g_autoptr(MwStudy) study = study_up_to(tuner, horizon);
  for (int round = 0; round < MW_MOST_ROUNDS; round++)
    if (!mw_tuner_play(tuner, study, tuner->plan->games) || is_settled(tuner, study))
      break;
  return choose(tuner, study);
}

/* Just past the first limit that is surely too easy. */
static int horizon_after(const MwTuner *tuner, const MwStudy *scout) {
  int moves = 1;
  while (moves < scout->plan.horizon &&
         mw_findings_win_rate(scout, moves).low <= tuner->plan->target)
    moves++;
  return MIN(moves + 1, scout->plan.horizon);
}

/* A few long games show how far the many need to go. */
MwChoice mw_search_limit(MwTuner *tuner) {
  int most = mw_tuning_most_moves(tuner->level);
  g_autoptr(MwStudy) scout = study_up_to(tuner, most);
  mw_tuner_play(tuner, scout, mw_tuner_glance(tuner));
  if (!best_moves(tuner, scout) && mw_tuner_rules_out(tuner, mw_findings_win_rate(scout, most)))
    return choose(tuner, scout);

  int horizon = horizon_after(tuner, scout);
  MwChoice choice = search_up_to(tuner, horizon);
  return mw_bracket_is_closed(choice.bracket) || horizon == most ? choice
                                                                 : search_up_to(tuner, most);
}
