#include "app/assessment.h"

#include "analysis/check.h"
#include "app/boilerplate.h"

/* What is known, and under way, for one state of the level. */
typedef struct {
  GCancellable *proving, *replaying, *checking; /* each stays once its job is done */
  MwReport *draft;                              /* not on show, since it has no verdict yet */
  MwReplay *win;                                /* from the survey */
  MwStats skilled; /* from the full check or a forgotten survey, whichever had more games */
  gboolean is_reported, is_checked;
} Progress;

struct _MwAssessment {
  GObject parent_instance;
  MwWorkers *workers;
  gboolean is_watched;
  guint n_listings;
  MwEntry *entry; /* the state that `progress` is about */
  Progress progress;
  MwSurvey *survey; /* NULL until it is asked for */
  MwReport *report;
};

G_DEFINE_FINAL_TYPE(MwAssessment, mw_assessment, G_TYPE_OBJECT)

static guint changed_signal, measured_signal;

static void clear_progress(Progress *progress) {
  mw_cancel(&progress->proving);
  mw_cancel(&progress->replaying);
  mw_cancel(&progress->checking);
  g_clear_pointer(&progress->draft, mw_report_free);
  g_clear_pointer(&progress->win, mw_replay_free);
  *progress = (Progress){0};
}

/* The report */

static const MwStudy *find_skilled_games(MwAssessment *self) {
  return self->survey ? mw_survey_get_outcomes(self->survey, &mw_skilled_bot) : NULL;
}

static void keep_if_more(Progress *progress, const MwStats *skilled) {
  if (skilled->games > progress->skilled.games)
    progress->skilled = *skilled;
}

static void take_win_rate(MwAssessment *self) {
  const MwStudy *study = find_skilled_games(self);
  const Progress *progress = &self->progress;
  if (self->report && study && (self->is_watched || study->stats.games > progress->skilled.games))
    self->report->skilled = study->stats;
  else if (self->report && progress->is_reported)
    self->report->skilled = progress->skilled;
}

static gboolean lacks_a_bots_win(const MwReport *report) {
  return report->verdict == MW_UNKNOWN || mw_report_only_search_won(report);
}

/* The survey plays other games than the check, so it may win where that did not. Returns whether
 * that is so. */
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

static void publish_draft(MwAssessment *self) {
  Progress *progress = &self->progress;
  g_autoptr(MwReport) earlier = self->report;
  self->report = g_steal_pointer(&progress->draft);
  if (earlier && !progress->is_checked && self->report->verdict == MW_WINNABLE)
    keep_warnings(self->report, earlier);
  progress->is_reported = TRUE;
  take_win_rate(self);
  g_signal_emit(self, changed_signal, 0);
}

static void review(MwAssessment *self) {
  Progress *progress = &self->progress;
  if (progress->draft) {
    take_win(progress->draft, progress->win);
    if (progress->is_checked || progress->draft->verdict != MW_UNKNOWN)
      publish_draft(self);
  } else if (progress->is_reported && take_win(self->report, progress->win)) {
    g_signal_emit(self, changed_signal, 0);
  }
}

/* The jobs. One that gives nothing was cancelled, perhaps because the assessment is gone. */

static void on_proved(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(MwReport) report = mw_workers_run_finish(result);
  MwAssessment *self = data;
  if (!report || self->progress.is_checked)
    return;
  self->progress.draft = g_steal_pointer(&report);
  review(self);
}

static void on_replayed(GObject *source, GAsyncResult *result, gpointer data) {
  MwReplay *win = mw_workers_run_finish(result);
  if (!win)
    return;
  MwAssessment *self = data;
  self->progress.win = win;
  review(self);
}

static void on_checked(GObject *source, GAsyncResult *result, gpointer data) {
  MwReport *report = mw_workers_check_finish(result);
  if (!report)
    return;
  MwAssessment *self = data;
  g_clear_pointer(&self->progress.draft, mw_report_free);
  self->progress.draft = report;
  keep_if_more(&self->progress, &report->skilled);
  self->progress.is_checked = TRUE;
  review(self);
}

static gpointer prove(gpointer level, GCancellable *cancellable) {
  return mw_check_without_play(level);
}

static void start_proofs(MwAssessment *self) {
  if (self->progress.proving || self->progress.is_checked)
    return;
  MwJob job = {prove,           g_memdup2(&self->entry->level, sizeof(MwLevel)),
               g_free,          (GDestroyNotify)mw_report_free,
               G_PRIORITY_HIGH, MW_LANE_URGENT};
  self->progress.proving = g_cancellable_new();
  mw_workers_run_async(self->workers, &job, self->progress.proving, on_proved, self);
}

static void start_replay(MwAssessment *self) {
  if (self->progress.is_reported && !lacks_a_bots_win(self->report))
    return;
  for (int i = 0; i < MW_N_BOTS && !self->progress.replaying; i++) {
    const MwStudy *study = mw_survey_get_study(self->survey, mw_bots[i]);
    const MwTrial *win = study ? mw_findings_quickest_win(study) : NULL;
    if (!win)
      continue;
    self->progress.replaying = g_cancellable_new();
    mw_survey_replay_async(self->survey, study, win, self->progress.replaying, on_replayed, self);
  }
}

static void start_check(MwAssessment *self) {
  if (self->progress.checking || self->progress.is_checked)
    return;
  self->progress.checking = g_cancellable_new();
  mw_workers_check_async(self->workers, &self->entry->level,
                         self->is_watched ? G_PRIORITY_HIGH : G_PRIORITY_LOW,
                         self->progress.checking, on_checked, self);
}

/* Starts whatever is due and not yet under way. */
static void proceed(MwAssessment *self) {
  if (self->is_watched) {
    start_proofs(self);
    mw_survey_set_playing(mw_assessment_get_survey(self), &mw_skilled_bot, TRUE);
  }
  if (self->survey)
    start_replay(self);
  if (!self->is_watched || mw_survey_has_begun(self->survey))
    start_check(self);
  take_win_rate(self);
  g_signal_emit(self, measured_signal, 0);
}

/* Following the level */

static void replace_survey(MwAssessment *self) {
  g_autoptr(MwSurvey) earlier = self->survey;
  if (earlier) {
    mw_survey_stop(earlier);
    g_signal_handlers_disconnect_by_data(earlier, self);
  }
  self->survey = mw_survey_new(&self->entry->level, earlier, self->workers);
  mw_listen(self->survey, "changed", proceed, self);
}

MwSurvey *mw_assessment_get_survey(MwAssessment *self) {
  if (!self->survey)
    replace_survey(self);
  return self->survey;
}

MwAssessment *mw_assessment_of(MwSheet *sheet) {
  MwAssessment *self = g_object_get_data(G_OBJECT(sheet), "assessment");
  if (!self) {
    self = g_object_new(MW_TYPE_ASSESSMENT, NULL);
    g_object_set_data_full(G_OBJECT(sheet), "assessment", self, g_object_unref);
  }
  return self;
}

void mw_assessment_update(MwSheet *sheet, MwWorkers *workers) {
  MwAssessment *self = mw_assessment_of(sheet);
  const MwEntry *entry = mw_sheet_get_entry(sheet);
  self->workers = workers;
  if (!self->entry || !mw_level_equal(&self->entry->level, &entry->level)) {
    clear_progress(&self->progress);
    g_clear_pointer(&self->entry, mw_entry_unref);
    self->entry = mw_entry_ref(entry);
    if (self->survey && !mw_levels_play_alike(mw_survey_get_level(self->survey), &entry->level))
      replace_survey(self);
    g_signal_emit(self, changed_signal, 0);
  }
  proceed(self);
}

/* A check that has not ended takes a new place in the queue. */
static void set_watched(MwAssessment *self, gboolean is_watched) {
  if (self->is_watched != is_watched)
    mw_cancel(&self->progress.checking);
  self->is_watched = is_watched;
}

void mw_assessment_watch(MwSheet *sheet, MwWorkers *workers) {
  set_watched(mw_assessment_of(sheet), TRUE);
  mw_assessment_update(sheet, workers);
}

void mw_assessment_unwatch(MwSheet *sheet) {
  MwAssessment *self = mw_assessment_of(sheet);
  set_watched(self, FALSE);
  mw_survey_stop(self->survey);
  proceed(self);
}

void mw_assessment_list(MwAssessment *self) {
  self->n_listings++;
}

void mw_assessment_unlist(MwAssessment *self) {
  if (--self->n_listings == 0 && !self->is_watched)
    mw_cancel(&self->progress.checking);
}

void mw_assessment_forget_survey(MwSheet *sheet) {
  MwAssessment *self = mw_assessment_of(sheet);
  g_return_if_fail(!self->is_watched);
  const MwStudy *study = find_skilled_games(self);
  if (study)
    keep_if_more(&self->progress, &study->stats);
  if (self->survey)
    g_signal_handlers_disconnect_by_data(self->survey, self);
  g_clear_object(&self->survey);
}

const MwReport *mw_assessment_get_report(MwAssessment *self) {
  return self->report;
}

gboolean mw_assessment_is_stale(MwAssessment *self) {
  return !self->progress.is_reported;
}

MwResult mw_assessment_get_result(MwSheet *sheet) {
  MwAssessment *self = g_object_get_data(G_OBJECT(sheet), "assessment");
  const MwEntry *entry = mw_sheet_get_entry(sheet);
  if (!self || !self->progress.is_reported ||
      (self->entry != entry && !mw_level_equal(&self->entry->level, &entry->level)))
    return (MwResult){0};
  return mw_result_from_report(self->report);
}

gboolean mw_assessment_is_pending(MwAssessment *self) {
  return !self->progress.is_checked;
}

static void mw_assessment_finalize(GObject *object) {
  MwAssessment *self = MW_ASSESSMENT(object);
  clear_progress(&self->progress);
  g_clear_object(&self->survey);
  g_clear_pointer(&self->entry, mw_entry_unref);
  g_clear_pointer(&self->report, mw_report_free);
  G_OBJECT_CLASS(mw_assessment_parent_class)->finalize(object);
}

static void mw_assessment_class_init(MwAssessmentClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_assessment_finalize;
  changed_signal = mw_signal_new(klass, "changed");
  measured_signal = mw_signal_new(klass, "measured");
}

static void mw_assessment_init(MwAssessment *self) {}
