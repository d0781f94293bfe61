/* A report in words. Declared in report.h. */
#include "analysis/games/pace.h"
#include "analysis/report.h"
#include "phrases.h"

#include <glib/gi18n.h>

/* A figure that would round to nothing is turned around: one in so many games. */
static char *explain_deadlocks(const MwStats *stats) {
  enum { GAMES_PER_RARE_EVENT = 10 };
  if (stats->deadlocks == 0)
    return g_strdup(_("No deadlocks."));
  if (stats->shuffles * GAMES_PER_RARE_EVENT >= stats->games)
    return g_strdup_printf(_("%.1f shuffles a game."), mw_ratio(stats->shuffles, stats->games));
  if (stats->shuffles > 0)
    return g_strdup_printf(_("One shuffle in %.0f games."),
                           mw_ratio(stats->games, stats->shuffles));
  if (stats->deadlocks == stats->games)
    return g_strdup(_("Every game goes on until no swap is left."));
  if (stats->deadlocks * GAMES_PER_RARE_EVENT >= stats->games)
    return g_strdup_printf(_("%.0f%% of its games end in a deadlock."),
                           100 * mw_ratio(stats->deadlocks, stats->games));
  return g_strdup_printf(_("One game in %.0f ends in a deadlock."),
                         mw_ratio(stats->games, stats->deadlocks));
}

static char *explain_win_rate(const MwStats *stats) {
  if (stats->games == 0)
    return g_strdup(_("A bot won, but the games are too long to measure a win rate."));
  MwWinRate wins = mw_stats_win_rate(stats);
  g_autofree char *deadlocks = explain_deadlocks(stats);
  g_autofree char *rate = mw_describe_share(wins.rate), *interval = mw_describe_interval(wins);
  /* Translators: a percentage, its 95% interval, and a sentence on deadlocks. */
  return g_strdup_printf(_("The skilled bot wins %s (%s). %s"), rate, interval, deadlocks);
}

static int count_swaps(const GArray *moves) {
  int count = 0;
  for (guint i = 0; i < moves->len; i++)
    count += g_array_index(moves, MwMove, i).kind == MW_MOVE_SWAP;
  return count;
}

static char *explain_finder(const MwReport *report, int swaps) {
  if (report->witness_is_shortest)
    return g_strdup_printf(ngettext("The shortest solution takes %d move.",
                                    "The shortest solution takes %d moves.", swaps),
                           swaps);
  if (report->witness_bot)
    return g_strdup_printf(ngettext("Quickest bot win: %d move, on seed %d.",
                                    "Quickest bot win: %d moves, on seed %d.", swaps),
                           swaps, report->witness_seed);
  return g_strdup_printf(
      ngettext("Only a search that sees the pieces to come won it, in %d move on seed %d.",
               "Only a search that sees the pieces to come won it, in %d moves on seed %d.", swaps),
      swaps, report->witness_seed);
}

char *mw_report_explain_witness(const MwReport *report) {
  int swaps = count_swaps(report->witness);
  int32_t last = swaps > 0 ? g_array_index(report->witness, MwMove, swaps - 1).time : MW_NO_TIME;
  GString *text = g_string_new(NULL);
  g_autofree char *finder = explain_finder(report, swaps);
  g_string_append(text, finder);
  if (report->witness_is_shortest && mw_report_only_search_won(report))
    g_string_append_printf(text, " %s", _("Only the solver won it."));
  if (last != MW_NO_TIME && last < mw_pace_time(swaps - 1))
    g_string_append_printf(text, " %s", _("That takes faster moves than the bots make."));
  return g_string_free(text, FALSE);
}

static char *explain_winnable(const MwReport *report) {
  if (report->witness_bot)
    return explain_win_rate(&report->skilled);
  g_autofree char *witness = mw_report_explain_witness(report);
  int games = (int)report->searched.games;
  g_autofree char *bots =
      mw_report_only_search_won(report)
          ? g_strdup_printf(ngettext("The bots found no win in %'d game.",
                                     "The bots found no win in %'d games.", games),
                            games)
          : explain_win_rate(&report->skilled);
  return mw_join_sentences(witness, bots);
}

static char *explain_unknown(const MwReport *report) {
  int games = (int)report->searched.games;
  return g_strdup_printf(
      ngettext("The bots found no win in %'d game (%'d moves), nor did a search "
               "of %'d positions, but nothing proves that there is none.",
               "The bots found no win in %'d games (%'d moves), nor did a search "
               "of %'d positions, but nothing proves that there is none.",
               games),
      games, (int)report->searched.moves, (int)report->positions);
}

char *mw_report_explain(const MwReport *report) {
  if (report->verdict == MW_IMPOSSIBLE)
    return g_strdup(mw_report_problem(report, 0)->message);
  return report->verdict == MW_WINNABLE ? explain_winnable(report) : explain_unknown(report);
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
