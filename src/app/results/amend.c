#include "app/results/amend.h"

gboolean mw_report_lacks_a_bots_win(const MwReport *report) {
  return report->verdict == MW_UNKNOWN || mw_report_only_search_won(report);
}

gboolean mw_report_take_win(MwReport *report, const MwReplay *win) {
  if (!win || !mw_report_lacks_a_bots_win(report))
    return FALSE;
  report->verdict = MW_WINNABLE;
  report->searched.wins++;
  if (!report->witness_is_shortest) {
    report->witness_bot = win->bot;
    report->witness_seed = win->seed;
    g_array_set_size(report->witness, 0);
    g_array_append_vals(report->witness, win->moves->data, win->moves->len);
  }
  return TRUE;
}

void mw_report_keep_warnings(MwReport *report, const MwReport *earlier) {
  for (guint i = 0; i < earlier->problems->len; i++) {
    const MwProblem *old = mw_report_problem(earlier, i);
    if (old->severity == MW_WARNING && !mw_mask_any(old->cells) &&
        !mw_report_has(report, old->code))
      mw_report_add(report, MW_WARNING, old->code, old->cells, "%s", old->message);
  }
}
