#include "app/results/result.h"

MwResult mw_result_from_report(const MwReport *report, MwTargetBot bot) {
  MwStats played = bot == MW_TARGET_CASUAL ? report->casual : report->skilled;
  if (report->verdict == MW_IMPOSSIBLE)
    played = (MwStats){0};
  return (MwResult){
      .is_known = true,
      .verdict = report->verdict,
      .errors = mw_report_count(report, MW_ERROR),
      .warnings = mw_report_count(report, MW_WARNING),
      .bot = bot,
      .games = (int)played.games,
      .wins = (int)played.wins,
  };
}

MwWinRate mw_result_win_rate(MwResult result) {
  return mw_stats_win_rate(&(MwStats){.games = result.games, .wins = result.wins});
}

bool mw_result_is_off(MwResult result, double target) {
  if (result.games == 0)
    return false;
  MwWinRate wins = mw_result_win_rate(result);
  return wins.low > target + MW_OUTLIER_MARGIN || wins.high < target - MW_OUTLIER_MARGIN;
}
