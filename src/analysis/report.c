#include "analysis/report.h"

#include <glib/gi18n.h>

static void clear_problem(gpointer problem) {
  g_free(((MwProblem *)problem)->message);
}

MwReport *mw_report_new(void) {
  MwReport *report = g_atomic_rc_box_new0(MwReport);
  report->problems = g_array_new(FALSE, FALSE, sizeof(MwProblem));
  g_array_set_clear_func(report->problems, clear_problem);
  report->witness = g_array_new(FALSE, FALSE, sizeof(MwMove));
  return report;
}

MwReport *mw_report_ref(MwReport *report) {
  return g_atomic_rc_box_acquire(report);
}

static void clear_report(gpointer data) {
  MwReport *report = data;
  g_array_unref(report->problems);
  g_array_unref(report->witness);
}

void mw_report_unref(MwReport *report) {
  g_atomic_rc_box_release_full(report, clear_report);
}

void mw_report_add(MwReport *report, MwSeverity severity, const char *code, MwMask cells,
                   const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  MwProblem problem = {code, severity, g_strdup_vprintf(format, arguments), cells};
  va_end(arguments);
  guint place =
      severity == MW_ERROR ? (guint)mw_report_count(report, MW_ERROR) : report->problems->len;
  g_array_insert_val(report->problems, place, problem);
}

int mw_report_count(const MwReport *report, MwSeverity severity) {
  int count = 0;
  for (guint i = 0; i < report->problems->len; i++)
    count += mw_report_problem(report, i)->severity == severity;
  return count;
}

static char *explain_win_rate(const MwStats *stats) {
  MwWinRate wins = mw_stats_win_rate(stats);
  double shuffles = mw_ratio(stats->shuffles, stats->games);
  /* Translators: the two numbers in parentheses are the 95% interval. */
  g_autofree char *rate = g_strdup_printf(_("The skilled bot wins %.0f%% (%.0f–%.0f)."),
                                          100 * wins.rate, 100 * wins.low, 100 * wins.high);
  if (stats->deadlocks == 0)
    return g_strdup_printf(_("%s No deadlocks."), rate);
  if (stats->shuffles > 0)
    return g_strdup_printf(_("%s %.2f shuffles a game."), rate, shuffles);
  return g_strdup_printf(_("%s %.0f%% of its games end in a deadlock."), rate,
                         100 * mw_ratio(stats->deadlocks, stats->games));
}

char *mw_report_explain(const MwReport *report) {
  if (report->verdict == MW_WINNABLE)
    return explain_win_rate(&report->skilled);
  if (report->verdict == MW_IMPOSSIBLE)
    return g_strdup(mw_report_problem(report, 0)->message);
  int games = (int)report->searched.games;
  return g_strdup_printf(
      ngettext(
          "The bots lost %d game (%d moves), but nothing proves that it cannot be won.",
          "The bots won none of %d games (%d moves), but nothing proves that it cannot be won.",
          games),
      games, (int)report->searched.moves);
}

static const struct {
  const char *name, *label;
} verdicts[] = {
    [MW_UNKNOWN] = {"unknown", N_("No win found")},
    [MW_WINNABLE] = {"winnable", N_("Winnable")},
    [MW_IMPOSSIBLE] = {"impossible", N_("Impossible")},
};

const char *mw_verdict_name(MwVerdict verdict) {
  return verdicts[verdict].name;
}

const char *mw_verdict_label(MwVerdict verdict) {
  return _(verdicts[verdict].label);
}
