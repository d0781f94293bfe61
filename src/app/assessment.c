#include "app/assessment.h"

#include "analysis/check.h"
#include "app/boilerplate.h"
#include "app/results/amend.h"
#include "app/results/cache.h"

enum { SWEEP_PRIORITY = G_PRIORITY_LOW + 1 };

/* What is known, and under way, for one state of the level. */
typedef struct {
  GCancellable *proving, *replaying, *checking; /* the first two stay once their job is done */
  MwReport *draft;                              /* not on show, since it has no verdict yet */
  MwReplay *win;                                /* from the survey */
  MwStats skilled; /* from the full check or a forgotten survey, whichever had more games */
  gboolean is_reported, is_checked;
} Progress;

struct _MwAssessment {
  GObject parent_instance;
  MwWorkers *workers;
  gboolean is_watched, is_swept;
  guint n_listings;
  MwEntry *entry;  /* the state that `progress` is about */
  MwResultKey key; /* of that state */
  Progress progress;
  MwSurvey *survey; /* NULL until it is asked for */
  MwReport *report;
};

G_DEFINE_FINAL_TYPE(MwAssessment, mw_assessment, G_TYPE_OBJECT)

static guint changed_signal, measured_signal;
static GQuark assessment_quark; /* under which a sheet has its own */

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

static void publish_draft(MwAssessment *self) {
  Progress *progress = &self->progress;
  g_autoptr(MwReport) earlier = self->report;
  self->report = g_steal_pointer(&progress->draft);
  if (earlier && !progress->is_checked && self->report->verdict == MW_WINNABLE)
    mw_report_keep_warnings(self->report, earlier);
  progress->is_reported = TRUE;
  take_win_rate(self);
  g_signal_emit(self, changed_signal, 0);
}

static void review(MwAssessment *self) {
  Progress *progress = &self->progress;
  if (progress->draft) {
    mw_report_take_win(progress->draft, progress->win);
    if (progress->is_checked || progress->draft->verdict != MW_UNKNOWN)
      publish_draft(self);
  } else if (progress->is_reported && mw_report_take_win(self->report, progress->win)) {
    g_signal_emit(self, changed_signal, 0);
  }
}

static void take_full_report(MwAssessment *self, MwReport *report) {
  mw_cancel(&self->progress.checking);
  g_clear_pointer(&self->progress.draft, mw_report_free);
  self->progress.draft = report;
  keep_if_more(&self->progress, &report->skilled);
  self->progress.is_checked = TRUE;
  review(self);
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
  MwResultCache *cache = mw_result_cache_get_default();
  if (cache)
    mw_result_cache_add(cache, &self->key, report);
  take_full_report(self, report);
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
  if (self->progress.is_reported && !mw_report_lacks_a_bots_win(self->report))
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

static int priority_of(MwAssessment *self) {
  if (self->is_watched)
    return G_PRIORITY_HIGH;
  return self->is_swept && self->n_listings == 0 ? SWEEP_PRIORITY : G_PRIORITY_LOW;
}

static void start_check(MwAssessment *self) {
  if (self->progress.checking || self->progress.is_checked)
    return;
  self->progress.checking = g_cancellable_new();
  mw_workers_check_async(self->workers, &self->entry->level, priority_of(self),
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
  MwAssessment *self = g_object_get_qdata(G_OBJECT(sheet), assessment_quark);
  if (!self) {
    self = g_object_new(MW_TYPE_ASSESSMENT, NULL);
    g_object_set_qdata_full(G_OBJECT(sheet), assessment_quark, self, g_object_unref);
  }
  return self;
}

static gboolean is_about(MwAssessment *self, const MwEntry *entry) {
  return self->entry == entry ||
         (self->entry && mw_level_equal(&self->entry->level, &entry->level));
}

/* It takes the entry even if only a name is new, so that the next comparison is of pointers. */
static void follow(MwAssessment *self, const MwEntry *entry) {
  gboolean is_news = !is_about(self, entry);
  g_autoptr(MwEntry) earlier = self->entry;
  self->entry = mw_entry_ref(entry);
  if (!is_news)
    return;
  clear_progress(&self->progress);
  self->key = mw_result_key(&entry->level);
  if (self->survey && !mw_levels_play_alike(mw_survey_get_level(self->survey), &entry->level))
    replace_survey(self);
  g_signal_emit(self, changed_signal, 0);
}

void mw_assessment_recall(MwSheet *sheet, MwWorkers *workers) {
  MwAssessment *self = mw_assessment_of(sheet);
  self->workers = workers;
  follow(self, mw_sheet_get_entry(sheet));
  MwResultCache *cache = self->progress.is_checked ? NULL : mw_result_cache_get_default();
  MwReport *report = cache ? mw_result_cache_find(cache, &self->key) : NULL;
  if (report)
    take_full_report(self, report);
}

void mw_assessment_update(MwSheet *sheet, MwWorkers *workers) {
  mw_assessment_recall(sheet, workers);
  proceed(mw_assessment_of(sheet));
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
  if (priority_of(self) == SWEEP_PRIORITY)
    mw_cancel(&self->progress.checking); /* for the next update to give it a better place */
  self->n_listings++;
}

static void drop_unwanted_check(MwAssessment *self) {
  if (self->n_listings == 0 && !self->is_watched && !self->is_swept)
    mw_cancel(&self->progress.checking);
}

void mw_assessment_unlist(MwAssessment *self) {
  self->n_listings--;
  drop_unwanted_check(self);
}

void mw_assessment_set_swept(MwAssessment *self, gboolean is_swept) {
  self->is_swept = is_swept;
  if (!is_swept)
    drop_unwanted_check(self);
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

/* A survey that has only begun would make a known win rate leap about. */
MwResult mw_assessment_get_result(MwSheet *sheet) {
  MwAssessment *self = g_object_get_qdata(G_OBJECT(sheet), assessment_quark);
  if (!self || !self->progress.is_reported || !is_about(self, mw_sheet_get_entry(sheet)))
    return (MwResult){0};
  MwReport report = *self->report;
  if (self->progress.skilled.games > report.skilled.games)
    report.skilled = self->progress.skilled;
  return mw_result_from_report(&report);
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
  assessment_quark = g_quark_from_static_string("mw-assessment");
  changed_signal = mw_signal_new(klass, "changed");
  measured_signal = mw_signal_new(klass, "measured");
}

static void mw_assessment_init(MwAssessment *self) {}
