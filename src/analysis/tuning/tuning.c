#include "analysis/tuning/tuning.h"

#include "analysis/games/findings.h"
#include "analysis/tuning/search.h"

/* Progress is told between so many games on each thread. */
enum { GAMES_PER_TURN = 64 };

MwStudy *mw_tuner_study(const MwTuner *tuner, const MwLevel *level, int horizon) {
  /* Far from the plan's own seed, and from those that a person would try next. */
  MwSeed seed = tuner->plan->seed ^ (MW_MAX_SEED / 2 + 1);
  return mw_study_new(level, (MwStudyPlan){tuner->plan->bot, seed, horizon});
}

/* How many games a search needs is not known beforehand, so the share only nears 1. */
static void tell_progress(const MwTuner *tuner) {
  const MwTuningPlan *plan = tuner->plan;
  if (plan->progress)
    plan->progress(1 - exp(-mw_ratio(tuner->played, plan->games) / 3), plan->progress_data);
}

bool mw_tuner_play(MwTuner *tuner, MwStudy *study, int games) {
  const MwTuningPlan *plan = tuner->plan;
  for (int turn; games > 0; games -= turn) {
    turn = MIN(games, GAMES_PER_TURN * plan->threads);
    if (!mw_study_play(study, turn, plan->threads, plan->cancellable))
      return false;
    tuner->played += turn;
    tell_progress(tuner);
  }
  return true;
}

static MwStudy *study_fresh_games(MwTuner *tuner, const MwLevel *level) {
  const MwTuningPlan *plan = tuner->plan;
  MwStudy *study = mw_study_new(level, (MwStudyPlan){plan->bot, plan->seed});
  mw_tuner_play(tuner, study, plan->games);
  return study;
}

static MwWinRate play_fresh_games(MwTuner *tuner, const MwLevel *level) {
  g_autoptr(MwStudy) study = study_fresh_games(tuner, level);
  return mw_stats_win_rate(&study->stats);
}

static MwFit tell_why_out_of_reach(const MwTuner *tuner, MwBracket bracket) {
  const MwLevel *level = tuner->level;
  if (!isfinite(bracket.above))
    return MW_FIT_TOO_HARD;
  return level->n_goals == 0 && !mw_level_has_stars(level) ? MW_FIT_NO_GOALS : MW_FIT_TOO_EASY;
}

static MwFit judge(const MwTuner *tuner, MwBracket bracket, MwWinRate fresh) {
  if (fresh.rate > 0 && mw_tuner_miss(tuner, fresh.rate) <= MW_TUNING_TOLERANCE)
    return MW_FIT_ON_TARGET;
  if (!mw_bracket_is_closed(bracket))
    return tell_why_out_of_reach(tuner, bracket);
  bool jumps = bracket.above - bracket.below > MW_TUNING_TOLERANCE;
  /* The search had its luck too. */
  bool agrees = fresh.high >= bracket.below - MW_TUNING_TOLERANCE &&
                fresh.low <= bracket.above + MW_TUNING_TOLERANCE;
  if (jumps && agrees)
    return MW_FIT_NEAREST;
  return mw_tuner_rules_out(tuner, fresh) ? MW_FIT_UNCONFIRMED : MW_FIT_ON_TARGET;
}

static bool is_clearly_better(const MwTuner *tuner, double rate, double than) {
  return mw_tuner_miss(tuner, rate) <= mw_tuner_miss(tuner, than) / 2;
}

static void confirm(MwTuner *tuner, MwChoice choice, MwTuning *tuning) {
  bool differs = !mw_level_equal(&choice.level, tuner->level);
  MwWinRate fresh = differs ? play_fresh_games(tuner, &choice.level) : tuning->before;
  tuning->fit = judge(tuner, choice.bracket, fresh);
  tuning->nearest = fresh.rate;
  tuning->turned = differs && (!mw_fit_is_out_of_reach(tuning->fit) ||
                               is_clearly_better(tuner, fresh.rate, tuning->before.rate));
  if (tuning->turned) {
    tuning->level = choice.level;
    tuning->after = fresh;
  }
}

/* A level with nothing to change may be on the target as it is. */
static void give_up(const MwTuner *tuner, MwFit why, MwTuning *tuning) {
  bool fits = judge(tuner, MW_OPEN_BRACKET, tuning->before) == MW_FIT_ON_TARGET;
  tuning->fit = fits ? MW_FIT_ON_TARGET : why;
}

static void fit_limit(MwTuner *tuner, MwTuning *tuning) {
  if (tuner->level->limit.kind == MW_LIMIT_NONE)
    give_up(tuner, MW_FIT_NO_LIMIT, tuning);
  else
    confirm(tuner, mw_search_limit(tuner), tuning);
}

static void fit_dial(MwTuner *tuner, MwTuningDial dial, MwTuning *tuning) {
  if (dial.first == dial.last)
    give_up(tuner, MW_FIT_NOTHING_TO_SCALE, tuning);
  else
    confirm(tuner, mw_search_dial(tuner, dial), tuning);
}

/* In a level with neither goals nor stars, a first star would change who wins. */
static void set_stars(MwTuner *tuner, MwTuning *tuning) {
  if (tuning->level.n_goals == 0 && !mw_level_has_stars(&tuning->level))
    return;
  g_autoptr(MwStudy) study = study_fresh_games(tuner, &tuning->level);
  tuning->lacks_wins_for_stars = !mw_findings_suggest_stars(study, tuning->level.stars);
}

bool mw_tune(const MwLevel *level, const MwTuningPlan *plan, MwTuning *tuning) {
  MwTuner tuner = {level, plan};
  MwWinRate before = play_fresh_games(&tuner, level);
  *tuning = (MwTuning){*level,           .knob = plan->knob, .target = plan->target,
                       .before = before, .after = before,    .nearest = before.rate};
  if (plan->knob == MW_KNOB_LIMIT)
    fit_limit(&tuner, tuning);
  else
    fit_dial(&tuner, (plan->knob == MW_KNOB_COLORS ? mw_colors_dial : mw_goals_dial)(level),
             tuning);
  if (plan->sets_stars)
    set_stars(&tuner, tuning);
  tuning->changed = !mw_level_equal(&tuning->level, level);
  return !g_cancellable_is_cancelled(plan->cancellable);
}
