#include "app/analysis/wording.h"

#include "app/widgets/describe.h"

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

char *mw_describe_difference(const MwDifference *difference) {
  g_autofree char *points = describe_change(difference->change);
  if (difference->gained + difference->lost == 0)
    return g_strdup(_("No game ends differently"));
  if (!difference->is_real)
    return g_strdup_printf(_("Could be noise: %s points"), points);
  if (difference->change > 0)
    return g_strdup_printf(_("Easier, not noise: %s points"), points);
  return g_strdup_printf(_("Harder, not noise: %s points"), points);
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

char *mw_explain_verdict(const MwReport *report) {
  if (report->verdict == MW_IMPOSSIBLE)
    return g_strdup(_("No game can win it, on any seed."));
  if (report->verdict == MW_UNKNOWN)
    return g_strdup(_("No bot or search won it, but nothing proves that it cannot be won."));
  return mw_report_explain_witness(report);
}
