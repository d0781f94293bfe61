#include "app/analysis/wording.h"

#include "analysis/outcome.h"
#include "app/widgets/describe.h"
#include "phrases.h"

#include <glib/gi18n.h>

const char *mw_describe_heat(const MwHeatMap *map, const MwStudy *study, MwHeatKind kind) {
  gboolean is_bare = map->most == 0;
  if (kind == MW_HEAT_MATCHES)
    return is_bare ? _("No match was made") : _("Matches here, per game");
  if (kind == MW_HEAT_FLOW)
    return is_bare ? _("No piece fell") : _("Pieces that pass, per game");
  if (study->stats.wins == study->stats.games)
    return _("No game was lost");
  return is_bare ? _("No missed goal lies in a cell") : _("Losses with a goal left here");
}

char *mw_describe_bot_rate(const MwBot *bot, MwWinRate wins) {
  g_autofree char *rate = mw_describe_share(wins.rate), *interval = mw_describe_interval(wins);
  /* Translators: a bot, its win rate, and the 95% interval of that. */
  return g_strdup_printf(_("%s: %s (%s)"), mw_bot_label(bot), rate, interval);
}

char *mw_describe_limit(MwLimit limit) {
  if (limit.kind == MW_LIMIT_NONE)
    return g_strdup(_("No limit"));
  if (limit.kind == MW_LIMIT_SECONDS)
    return g_strdup_printf(ngettext("%d second", "%d seconds", limit.amount), limit.amount);
  return g_strdup_printf(ngettext("%d move", "%d moves", limit.amount), limit.amount);
}

static char *describe_change(double share) {
  g_autofree char *amount = mw_describe_points(share);
  return g_strconcat(share < 0 ? "−" : share > 0 ? "+" : "", amount, NULL);
}

/* The plural goes by the number as it is written, so a fraction of a point takes that of 0. */
static char *describe_change_in_points(double share) {
  g_autofree char *change = describe_change(share), *amount = mw_describe_points(share);
  /* Translators: a change in a win rate, in percentage points, with its sign. */
  return g_strdup_printf(ngettext("%s point", "%s points", g_ascii_strtoull(amount, NULL, 10)),
                         change);
}

char *mw_describe_difference(const MwDifference *difference) {
  g_autofree char *points = describe_change_in_points(difference->change);
  if (difference->gained + difference->lost == 0)
    return g_strdup(_("No game ends differently"));
  if (!difference->is_real)
    return g_strdup_printf(_("Could be noise: %s"), points);
  if (difference->change > 0)
    return g_strdup_printf(_("Easier, not noise: %s"), points);
  return g_strdup_printf(_("Harder, not noise: %s"), points);
}

char *mw_explain_difference(const MwDifference *difference) {
  g_autofree char *low = describe_change(difference->low);
  g_autofree char *high = describe_change(difference->high);
  g_autofree char *seeds = mw_describe_number(difference->games);
  /* Translators: the 95% interval of a change in win rate, and a number of seeds. */
  return g_strdup_printf(ngettext("%s to %s, on the same %s seed", "%s to %s, on the same %s seeds",
                                  difference->games),
                         low, high, seeds);
}

static int64_t count_losses(const MwStudy *study) {
  return study->stats.games - study->stats.wins;
}

static char *describe_share_of_losses(const MwStudy *study, int64_t games) {
  return mw_describe_share(mw_ratio(games, count_losses(study)));
}

static const char *goal_label(const MwStudy *study, int goal) {
  return mw_goal_label(study->level.layout.things, &study->level.goals[goal]);
}

static char *describe_usual_lack(MwMisses misses) {
  return mw_describe_number(llround(mw_ratio(misses.amount, misses.games)));
}

/* That every loss misses it would be no news. */
static char *blame_the_only_goal(const MwStudy *study) {
  g_autofree char *amount = describe_usual_lack(study->heat.misses[0]);
  /* Translators: a goal, and how much of it is lacking. */
  return g_strdup_printf(_("losses miss “%s” by about %s"), goal_label(study, 0), amount);
}

static char *blame_a_goal(const MwStudy *study) {
  const MwMisses *misses = study->heat.misses;
  int worst = 0;
  for (int goal = 1; goal < study->level.n_goals; goal++)
    if (misses[goal].games > misses[worst].games)
      worst = goal;
  g_autofree char *share = describe_share_of_losses(study, misses[worst].games);
  /* Translators: a percentage, and a goal. */
  return g_strdup_printf(_("%s of losses miss “%s”"), share, goal_label(study, worst));
}

char *mw_describe_main_cause(const MwStudy *study) {
  const MwStats *stats = &study->stats;
  gboolean has_goals = study->level.n_goals > 0;
  if (count_losses(study) == 0)
    return g_strdup(has_goals || mw_level_has_stars(&study->level)
                        ? _("no game is lost")
                        : _("with no goal, any score wins"));
  int64_t cut_short = MAX(stats->lost_to_countdown, stats->lost_to_deadlock);
  g_autofree char *share = describe_share_of_losses(study, cut_short);
  if (2 * cut_short >= count_losses(study))
    return cut_short == stats->lost_to_countdown
               ? g_strdup_printf(_("%s of losses are to a countdown"), share)
               : g_strdup_printf(_("%s of losses have no swap left"), share);
  if (has_goals)
    return study->level.n_goals == 1 ? blame_the_only_goal(study) : blame_a_goal(study);
  return g_strdup(stats->unfinished > 0 ? _("games go on without end")
                                        : _("losses miss the first star"));
}

char *mw_describe_misses(const MwStudy *study) {
  GString *text = g_string_new(NULL);
  for (int goal = 0; goal < study->level.n_goals; goal++) {
    MwMisses misses = study->heat.misses[goal];
    if (misses.games == 0)
      continue;
    g_autofree char *share = describe_share_of_losses(study, misses.games);
    g_autofree char *amount = describe_usual_lack(misses);
    g_string_append(text, text->len > 0 ? "\n" : "");
    /* Translators: a share of the lost games, a goal, and how much of it they lack. */
    g_string_append_printf(text, _("%s miss “%s”, by %s on average"), share,
                           goal_label(study, goal), amount);
  }
  return g_string_free(text, FALSE);
}

static const char *advise_on_no_win(void) {
  return _("Add moves or lower a goal.");
}

char *mw_explain_verdict(const MwReport *report) {
  if (report->verdict == MW_IMPOSSIBLE)
    return g_strdup(_("No game can win it, on any seed."));
  if (report->verdict == MW_UNKNOWN)
    return mw_join_sentences(_("It is not proven impossible."), advise_on_no_win());
  return mw_report_explain_witness(report);
}

char *mw_explain_report(const MwReport *report) {
  g_autofree char *explanation = mw_report_explain(report);
  return report->verdict == MW_UNKNOWN ? mw_join_sentences(explanation, advise_on_no_win())
                                       : g_steal_pointer(&explanation);
}
