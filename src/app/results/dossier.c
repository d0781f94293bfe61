#include "app/results/dossier.h"

void mw_dossier_reopen(MwDossier *self) {
  g_clear_pointer(&self->draft, mw_report_free);
  g_clear_pointer(&self->win, mw_replay_free);
  *self = (MwDossier){self->report};
}

void mw_dossier_clear(MwDossier *self) {
  g_clear_pointer(&self->report, mw_report_free);
  mw_dossier_reopen(self);
}

static gboolean lacks_a_bots_win(const MwReport *report) {
  return report->verdict == MW_UNKNOWN || mw_report_only_search_won(report);
}

/* A survey plays other games than the check, so it may win where that did not. Returns whether that
 * is so. */
static gboolean take_win(MwReport *report, const MwReplay *win) {
  if (!win || !lacks_a_bots_win(report))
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

/* Warnings about the games, which have no cells, come only with the full check. Were they dropped
 * until then, they would blink at every stroke. */
static void keep_warnings(MwReport *report, const MwReport *earlier) {
  for (guint i = 0; i < earlier->problems->len; i++) {
    const MwProblem *old = mw_report_problem(earlier, i);
    if (old->severity == MW_WARNING && !mw_mask_any(old->cells) &&
        !mw_report_has(report, old->code))
      mw_report_add(report, MW_WARNING, old->code, old->cells, "%s", old->message);
  }
}

static void publish_draft(MwDossier *self) {
  g_autoptr(MwReport) earlier = self->report;
  self->report = g_steal_pointer(&self->draft);
  if (earlier && !self->is_checked && self->report->verdict == MW_WINNABLE)
    keep_warnings(self->report, earlier);
  self->is_reported = TRUE;
}

static gboolean review(MwDossier *self) {
  if (!self->draft)
    return self->is_reported && take_win(self->report, self->win);
  take_win(self->draft, self->win);
  if (!self->is_checked && self->draft->verdict == MW_UNKNOWN)
    return FALSE;
  publish_draft(self);
  return TRUE;
}

gboolean mw_dossier_add_proofs(MwDossier *self, MwReport *proofs) {
  if (self->is_checked) {
    mw_report_free(proofs);
    return FALSE;
  }
  self->draft = proofs;
  return review(self);
}

gboolean mw_dossier_add_win(MwDossier *self, MwReplay *win) {
  self->win = win;
  return review(self);
}

gboolean mw_dossier_add_check(MwDossier *self, MwReport *report) {
  g_clear_pointer(&self->draft, mw_report_free);
  self->draft = report;
  self->is_checked = TRUE;
  mw_dossier_add_games(self, &report->skilled);
  return review(self);
}

gboolean mw_dossier_wants_a_win(const MwDossier *self) {
  return !self->is_reported || lacks_a_bots_win(self->report);
}

void mw_dossier_add_games(MwDossier *self, const MwStats *skilled) {
  if (skilled->games > self->skilled.games)
    self->skilled = *skilled;
}

void mw_dossier_show_games(MwDossier *self, const MwStudy *surveyed, gboolean is_preferred) {
  if (!self->report)
    return;
  if (surveyed && (is_preferred || surveyed->stats.games > self->skilled.games))
    self->report->skilled = surveyed->stats;
  else if (self->is_reported)
    self->report->skilled = self->skilled;
}

/* A survey that has only begun would make a known win rate leap about. */
MwResult mw_dossier_get_result(const MwDossier *self, MwTargetBot bot) {
  if (!self->is_reported || (bot == MW_TARGET_CASUAL && !self->is_checked))
    return (MwResult){0};
  MwReport report = *self->report;
  if (self->skilled.games > report.skilled.games)
    report.skilled = self->skilled;
  return mw_result_from_report(&report, bot);
}
