#include "analysis/games/findings.h"

#include <math.h>

MwWinRate mw_findings_win_rate(const MwStudy *study, int moves) {
  MwStats stats = {.games = study->trials->len};
  for (guint i = 0; i < study->trials->len; i++)
    stats.wins += mw_win_span_has(mw_study_trial(study, i)->wins, moves);
  return mw_stats_win_rate(&stats);
}

const MwTrial *mw_findings_quickest_win(const MwStudy *study) {
  const MwTrial *quickest = NULL;
  for (guint i = 0; i < study->trials->len; i++) {
    const MwTrial *trial = mw_study_trial(study, i);
    if (trial->status == MW_WON && (!quickest || trial->wins.from < quickest->wins.from))
      quickest = trial;
  }
  return quickest;
}

static MwEnding commonest_loss(const MwStudy *study) {
  int losses[MW_N_ENDINGS] = {0};
  for (guint i = 0; i < study->trials->len; i++)
    losses[mw_study_trial(study, i)->ending] += mw_study_trial(study, i)->status != MW_WON;
  MwEnding commonest = 0;
  for (int ending = 0; ending < MW_N_ENDINGS; ending++)
    if (losses[ending] > losses[commonest])
      commonest = ending;
  return commonest;
}

static int compare_shortfalls(gconstpointer a, gconstpointer b) {
  return (*(const MwTrial *const *)a)->shortfall - (*(const MwTrial *const *)b)->shortfall;
}

const MwTrial *mw_findings_typical_loss(const MwStudy *study) {
  MwEnding ending = commonest_loss(study);
  g_autoptr(GPtrArray) losses = g_ptr_array_new();
  for (guint i = 0; i < study->trials->len; i++) {
    const MwTrial *trial = mw_study_trial(study, i);
    if (trial->status != MW_WON && trial->ending == ending)
      g_ptr_array_add(losses, (gpointer)trial);
  }
  g_ptr_array_sort(losses, compare_shortfalls);
  return losses->len > 0 ? losses->pdata[losses->len / 2] : NULL;
}

static int compare_scores(gconstpointer first, gconstpointer second) {
  int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
  return (a > b) - (a < b);
}

static GArray *sort_scores(const MwStudy *study, bool losses_too) {
  GArray *scores = g_array_new(FALSE, FALSE, sizeof(int64_t));
  for (guint i = 0; i < study->trials->len; i++)
    if (losses_too || mw_study_trial(study, i)->status == MW_WON)
      g_array_append_val(scores, mw_study_trial(study, i)->score);
  g_array_sort(scores, compare_scores);
  return scores;
}

int64_t mw_findings_score_percentile(const MwStudy *study, int percent) {
  g_autoptr(GArray) scores = sort_scores(study, true);
  return g_array_index(scores, int64_t, MIN(scores->len * percent / 100, scores->len - 1));
}

double mw_findings_share_of_wins(const MwStudy *study, int64_t score) {
  int reached = 0;
  for (guint i = 0; i < study->trials->len; i++) {
    const MwTrial *trial = mw_study_trial(study, i);
    reached += trial->status == MW_WON && trial->score >= score;
  }
  return mw_ratio(reached, study->stats.wins);
}

/* The step that leaves two significant digits. */
static int64_t round_step(int64_t score) {
  int64_t step = 1;
  while (score / step >= 100)
    step *= 10;
  return step;
}

bool mw_findings_suggest_stars(const MwStudy *study, int stars[MW_N_STARS]) {
  enum { FEWEST_WINS = 10 };
  static const guint percent_below[MW_N_STARS] = {10, 50, 85};
  bool all_count = study->level.n_goals == 0 && !mw_level_has_stars(&study->level);
  g_autoptr(GArray) scores = sort_scores(study, all_count);
  if (scores->len < FEWEST_WINS)
    return false;
  bool keeps_first = study->level.n_goals == 0 && mw_level_has_stars(&study->level);
  int64_t below = 0;
  for (int star = 0; star < MW_N_STARS; star++) {
    int64_t score = g_array_index(scores, int64_t, scores->len * percent_below[star] / 100);
    score = star == 0 && keeps_first ? study->level.stars[0] : score - score % round_step(score);
    if (score <= below && !(star == 0 && keeps_first))
      score = below + round_step(below);
    below = stars[star] = (int)MIN(score, INT32_MAX - (MW_N_STARS - 1 - star));
  }
  return true;
}

/* The interval is Bonett and Price's for paired proportions: Wald's, with a game added each way. */
MwDifference mw_findings_compare(const MwStudy *study, const MwStudy *other) {
  MwDifference found = {.games = (int)MIN(study->trials->len, other->trials->len)};
  for (int i = 0; i < found.games; i++) {
    bool won = mw_study_trial(study, i)->status == MW_WON;
    bool other_won = mw_study_trial(other, i)->status == MW_WON;
    found.gained += won && !other_won;
    found.lost += other_won && !won;
  }
  double n = found.games + 2, gained = (found.gained + 1) / n, lost = (found.lost + 1) / n;
  double center = gained - lost, margin = MW_Z_95 * sqrt((gained + lost - center * center) / n);
  found.change = mw_ratio(found.gained - found.lost, found.games);
  found.low = MIN(found.change, MAX(-1, center - margin));
  found.high = MAX(found.change, MIN(1, center + margin));
  found.is_real = found.low > 0 || found.high < 0;
  return found;
}
