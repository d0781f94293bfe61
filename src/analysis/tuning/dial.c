/* The search along a dial: ever longer strides until the target is passed, and then halving. It
 * goes over round numbers first, and between them only if none is good enough. */

#include "analysis/tuning/search.h"

enum { FIRST_STRIDE = 8 };

typedef struct {
  MwTuner *tuner;
  MwTuningDial dial;
  MwGrain grain;
  GPtrArray *studies; /* MwStudy: every setting that was tried, the level's own first */
} Search;

static MwWinRate wins_of(const MwStudy *study) {
  return mw_stats_win_rate(&study->stats);
}

static bool play_more(Search *search, MwStudy *study) {
  int left = MW_MOST_ROUNDS * search->tuner->plan->games - (int)study->trials->len;
  return left > 0 && mw_tuner_play(search->tuner, study, MIN(left, mw_tuner_glance(search->tuner)));
}

/* By twice the usual interval: it is asked again and again, all settings share an unlucky start,
 * and a search does not recover from a wrong turn. */
static bool is_plainly_off(const Search *search, const MwStudy *study) {
  MwWinRate wins = wins_of(study);
  MwWinRate wide = {wins.rate, 2 * wins.low - wins.rate, 2 * wins.high - wins.rate};
  return mw_tuner_rules_out(search->tuner, wide);
}

static const MwStudy *try_level(Search *search, const MwLevel *level) {
  for (guint i = 0; i < search->studies->len; i++)
    if (mw_level_equal(&((MwStudy *)search->studies->pdata[i])->level, level))
      return search->studies->pdata[i];
  MwStudy *study = mw_tuner_study(search->tuner, level, 0);
  g_ptr_array_add(search->studies, study);
  while (play_more(search, study) && !is_plainly_off(search, study))
    continue;
  return study;
}

static bool is_too_easy(Search *search, int position) {
  MwLevel level = *search->tuner->level;
  if (position != 0)
    search->dial.turn(&level, position, search->grain);
  return wins_of(try_level(search, &level)).rate >= search->tuner->plan->target;
}

/* Of two that are as near, the one that was tried first. NULL if none was ever won. */
static MwStudy *find_best(const Search *search) {
  MwStudy *best = NULL;
  double least = INFINITY;
  for (guint i = 0; i < search->studies->len; i++) {
    MwStudy *study = search->studies->pdata[i];
    double miss = mw_tuner_miss(search->tuner, wins_of(study).rate);
    if (study->stats.wins > 0 && miss < least) {
      best = study;
      least = miss;
    }
  }
  return best;
}

static bool is_done(const Search *search) {
  const MwStudy *best = find_best(search);
  return best && mw_tuner_miss(search->tuner, wins_of(best).rate) <= MW_GOOD_ENOUGH;
}

/* The target lies between the two. Returns where it is passed. */
static int bisect(Search *search, int near, int far) {
  while (ABS(far - near) > 1 && !is_done(search)) {
    int middle = (near + far) / 2;
    if (is_too_easy(search, middle) == is_too_easy(search, near))
      near = middle;
    else
      far = middle;
  }
  return near;
}

/* Returns whether it passed the target, and if so moves the position there. */
static bool stride(Search *search, int *position, int end) {
  for (int near = *position, length = FIRST_STRIDE; near != end && !is_done(search); length *= 2) {
    int far = near + CLAMP(end - near, -length, length);
    if (is_too_easy(search, far) != is_too_easy(search, near)) {
      *position = bisect(search, near, far);
      return true;
    }
    near = far;
  }
  return false;
}

/* A dial can work the wrong way round, as where a rarer color is needed to break something. */
static bool seek(Search *search, int *position) {
  MwTuningDial dial = search->dial;
  bool too_easy = is_too_easy(search, *position);
  return stride(search, position, too_easy ? dial.last : dial.first) ||
         stride(search, position, too_easy ? dial.first : dial.last);
}

/* The best may owe its place to having played only a few games. */
static MwChoice choose(Search *search) {
  MwStudy *best = find_best(search);
  while (best && play_more(search, best))
    best = find_best(search);
  MwChoice choice = {best ? best->level : *search->tuner->level, MW_OPEN_BRACKET};
  for (guint i = 0; i < search->studies->len; i++)
    mw_bracket_narrow(&choice.bracket, search->tuner->plan->target,
                      wins_of(search->studies->pdata[i]).rate);
  /* The search may have stopped before it saw the other side. */
  if (is_done(search))
    choice.bracket = (MwBracket){wins_of(best).rate, wins_of(best).rate};
  return choice;
}

MwChoice mw_search_dial(MwTuner *tuner, MwTuningDial dial) {
  g_autoptr(GPtrArray) studies = g_ptr_array_new_with_free_func((GDestroyNotify)mw_study_free);
  Search search = {tuner, dial, MW_GRAIN_COARSE, studies};
  int position = 0;
  while (search.grain < MW_N_GRAINS && seek(&search, &position) && !is_done(&search))
    search.grain++;
  return choose(&search);
}
