#include "analysis/tuning/words.h"

#include "analysis/check.h"
#include "analysis/outcome.h"
#include "phrases.h"

#include <glib/gi18n.h>

static const struct {
  const char *name, *nearest, *too_easy, *too_hard, *nothing_to_scale;
} knobs[] = {
    [MW_KNOB_LIMIT] = {"limit", N_("One move jumps over the target, so this is the best limit."),
                       N_("Too easy even with a single move")},
    [MW_KNOB_COLORS] = {"colors",
                        N_("The smallest change jumps over the target, so these are the best "
                           "weights."),
                        N_("Too easy even with the hardest weights"),
                        N_("Too hard even with the easiest weights"),
                        N_("Fewer than two colors have weight, so there is nothing to balance.")},
    [MW_KNOB_GOALS] = {"goals",
                       N_("The smallest change jumps over the target, so these are the best "
                          "amounts."),
                       N_("Too easy even with the most that the goals can ask for"),
                       N_("Too hard even with the smallest amounts"),
                       N_("No goal has an amount to scale.")},
};

const char *mw_knob_name(MwKnob knob) {
  return knobs[knob].name;
}

const char *mw_fit_name(MwFit fit) {
  static const char *const names[] = {
      [MW_FIT_ON_TARGET] = "onTarget",      [MW_FIT_NEAREST] = "nearest",
      [MW_FIT_UNCONFIRMED] = "unconfirmed", [MW_FIT_TOO_EASY] = "tooEasy",
      [MW_FIT_TOO_HARD] = "tooHard",        [MW_FIT_NO_LIMIT] = "noLimit",
      [MW_FIT_NO_GOALS] = "noGoals",        [MW_FIT_NOTHING_TO_SCALE] = "nothingToScale",
  };
  return names[fit];
}

static char *describe_numbers(int from, int to) {
  return from == to ? g_strdup_printf("%'d", to) : g_strdup_printf("%'d → %'d", from, to);
}

static char *describe_limits(MwLimit from, MwLimit to) {
  if (to.kind == MW_LIMIT_NONE)
    return g_strdup(_("No limit"));
  g_autofree char *numbers = describe_numbers(from.amount, to.amount);
  /* Translators: %s is a number, or an old and a new one, such as "20 → 14". */
  return g_strdup_printf(to.kind == MW_LIMIT_MOVES ? ngettext("%s move", "%s moves", to.amount)
                                                   : ngettext("%s second", "%s seconds", to.amount),
                         numbers);
}

/* What has no number is left out. */
static void list_numbers(GString *list, const MwTuning *tuning, const char *label, int from,
                         int to) {
  if (tuning->turned ? from == to : to == 0)
    return;
  g_autofree char *numbers = describe_numbers(from, to);
  g_string_append_printf(list, "%s%s %s", list->len ? mw_list_separator() : "", label, numbers);
}

char *mw_tuning_describe_change(const MwTuning *tuning, const MwLevel *old) {
  const MwLevel *level = &tuning->level;
  if (tuning->knob == MW_KNOB_LIMIT)
    return describe_limits(old->limit, level->limit);
  GString *list = g_string_new(NULL);
  for (MwColor color = 0; tuning->knob == MW_KNOB_COLORS && color < MW_N_COLORS; color++)
    list_numbers(list, tuning, _(mw_color_info(color)->label), old->settings.weights[color],
                 level->settings.weights[color]);
  for (int goal = 0; tuning->knob == MW_KNOB_GOALS && goal < level->n_goals; goal++)
    list_numbers(list, tuning, mw_goal_label(level->layout.things, &level->goals[goal]),
                 old->goals[goal].amount, level->goals[goal].amount);
  if (list->len == 0)
    g_string_append(list, _("None"));
  return g_string_free(list, FALSE);
}

static MwLimit longest_limit(const MwLevel *level) {
  return mw_pace_limit(level->limit.kind, mw_tuning_most_moves(level));
}

/* NULL if the checker has no quick proof. Where the limit was fitted, that must hold for any. */
static char *explain_impossible(const MwTuning *tuning) {
  MwLevel level = tuning->level;
  if (tuning->knob == MW_KNOB_LIMIT)
    level.limit = longest_limit(&level);
  g_autoptr(MwReport) report = mw_check_without_play(&level);
  if (report->verdict != MW_IMPOSSIBLE)
    return NULL;
  return mw_join_sentences(_("The level is impossible."), mw_report_problem(report, 0)->message);
}

static char *explain_too_hard(const MwTuning *tuning, const char *nearest) {
  char *proof = tuning->nearest > 0 ? NULL : explain_impossible(tuning);
  if (proof)
    return proof;
  MwLimit most = longest_limit(&tuning->level);
  g_autofree char *limit = describe_limits(most, most);
  g_autofree char *cause = tuning->knob == MW_KNOB_LIMIT
                               /* Translators: %s is a limit, such as "200 moves". */
                               ? g_strdup_printf(_("Too hard even with %s"), limit)
                               : g_strdup(_(knobs[tuning->knob].too_hard));
  /* Translators: the first %s is a cause, such as "Too hard even with 200 moves". */
  return tuning->nearest > 0 ? g_strdup_printf(_("%s: the bot wins only %s."), cause, nearest)
                             : g_strdup_printf(_("%s: the bot never wins."), cause);
}

char *mw_tuning_explain(const MwTuning *tuning) {
  g_autofree char *nearest = mw_describe_share(tuning->nearest);
  switch (tuning->fit) {
  case MW_FIT_ON_TARGET:
    return g_strdup(_("On target."));
  case MW_FIT_NEAREST:
    return g_strdup(_(knobs[tuning->knob].nearest));
  case MW_FIT_UNCONFIRMED:
    return g_strdup(_("The search met the target, but the fresh games did not. That may be luck."));
  case MW_FIT_TOO_EASY:
    /* Translators: the first %s is a cause, such as "Too easy even with a single move". */
    return g_strdup_printf(_("%s: the bot still wins %s."), _(knobs[tuning->knob].too_easy),
                           nearest);
  case MW_FIT_TOO_HARD:
    return explain_too_hard(tuning, nearest);
  case MW_FIT_NO_LIMIT:
    return g_strdup(_("The level has no limit. Give it moves or seconds first."));
  case MW_FIT_NO_GOALS:
    return g_strdup(_("With no goals and no stars, any score wins. Give the level a goal first."));
  case MW_FIT_NOTHING_TO_SCALE:
    return g_strdup(_(knobs[tuning->knob].nothing_to_scale));
  }
  g_return_val_if_reached(NULL);
}
