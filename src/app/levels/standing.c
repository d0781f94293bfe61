#include "app/levels/standing.h"

#include <glib/gi18n.h>

MwStanding mw_standing_of(MwResult result) {
  if (!result.is_known)
    return MW_STANDING_PENDING;
  if (result.verdict == MW_IMPOSSIBLE)
    return MW_STANDING_IMPOSSIBLE;
  if (result.errors > 0)
    return MW_STANDING_FAULTY;
  return result.verdict == MW_WINNABLE ? MW_STANDING_WINNABLE : MW_STANDING_UNKNOWN;
}

const MwStandingLook *mw_standing_look(MwStanding standing) {
  static const MwStandingLook looks[] = {
      [MW_STANDING_IMPOSSIBLE] = {"mw-impossible-symbolic", "error", "error_color"},
      [MW_STANDING_FAULTY] = {"mw-impossible-symbolic", "error", "error_color"},
      [MW_STANDING_UNKNOWN] = {"mw-unknown-symbolic", "warning", "warning_color"},
      [MW_STANDING_WINNABLE] = {"mw-winnable-symbolic", "success", "success_color"},
      [MW_STANDING_PENDING] = {"mw-pending-symbolic", "dim-label", NULL},
  };
  return &looks[standing];
}

char *mw_describe_standing(MwResult result) {
  guint count = result.errors + result.warnings;
  if (mw_standing_of(result) == MW_STANDING_FAULTY)
    return g_strdup_printf(ngettext("%u problem", "%u problems", count), count);
  return g_strdup(result.is_known ? mw_verdict_label(result.verdict) : _("Checking…"));
}

char *mw_describe_sample(MwResult result) {
  MwWinRate wins = mw_result_win_rate(result);
  g_autofree char *rate = mw_describe_share(wins.rate), *interval = mw_describe_interval(wins);
  if (result.bot == MW_TARGET_CASUAL)
    /* Translators: a percentage, its 95% interval, and a number of games. */
    return g_strdup_printf(ngettext("The casual bot wins %s (%s) of %'d game",
                                    "The casual bot wins %s (%s) of %'d games", result.games),
                           rate, interval, result.games);
  /* Translators: a percentage, its 95% interval, and a number of games. */
  return g_strdup_printf(ngettext("The skilled bot wins %s (%s) of %'d game",
                                  "The skilled bot wins %s (%s) of %'d games", result.games),
                         rate, interval, result.games);
}

char *mw_explain_sample(MwResult result) {
  g_autofree char *sample = mw_describe_sample(result);
  if (result.bot != MW_TARGET_SKILLED)
    return g_steal_pointer(&sample);
  return g_strjoin("\n", sample, _("A level in view plays more games, which may shift its rate"),
                   NULL);
}
