#include "app/assessment.h"

#include "analysis/check.h"
#include "app/boilerplate.h"
#include "app/results/cache.h"
#include "app/results/dossier.h"
#include "app/results/tutorial-check.h"

struct _MwAssessment {
  GObject parent_instance;
  MwWorkers *workers;
  gboolean is_watched, is_swept;
  guint n_listings;
  MwEntry *entry; /* the state of the level that the rest is about */
  MwResultKey key;
  GCancellable *proving, *replaying, *checking; /* the first two stay once their job is done */
  MwDossier dossier;
  MwSurvey *survey; /* NULL until it is asked for */
  MwTutorialCheck tutorial;
};

G_DEFINE_FINAL_TYPE(MwAssessment, mw_assessment, G_TYPE_OBJECT)

static guint changed_signal, measured_signal;
static GQuark assessment_quark; /* under which a sheet has its own */

/* The next update gives those that have not ended a new place. */
static void leave_queue(MwAssessment *self) {
  mw_cancel(&self->checking);
  mw_tutorial_check_cancel(&self->tutorial);
}

static void cancel_jobs(MwAssessment *self) {
  mw_cancel(&self->proving);
  mw_cancel(&self->replaying);
  leave_queue(self);
}

static const MwStudy *find_skilled_games(MwAssessment *self) {
  return self->survey ? mw_survey_get_outcomes(self->survey, &mw_skilled_bot) : NULL;
}

static void show_rehearsal(MwAssessment *self) {
  if (self->dossier.report)
    mw_rehearsal_report(&self->tutorial.latest, self->dossier.report);
}

static void announce(MwAssessment *self, guint signal) {
  if (signal == changed_signal)
    show_rehearsal(self);
  mw_dossier_show_games(&self->dossier, find_skilled_games(self), self->is_watched);
  g_signal_emit(self, signal, 0);
}

static void take_full_report(MwAssessment *self, MwReport *report) {
  mw_cancel(&self->checking);
  if (mw_dossier_add_check(&self->dossier, report))
    announce(self, changed_signal);
}

/* The jobs. One that gives nothing was cancelled, perhaps because the assessment is gone. */

static void on_proved(GObject *source, GAsyncResult *result, gpointer self) {
  MwReport *proofs = mw_workers_run_finish(result);
  if (proofs && mw_dossier_add_proofs(&MW_ASSESSMENT(self)->dossier, proofs))
    announce(self, changed_signal);
}

static void on_replayed(GObject *source, GAsyncResult *result, gpointer self) {
  MwReplay *win = mw_workers_run_finish(result);
  if (win && mw_dossier_add_win(&MW_ASSESSMENT(self)->dossier, win))
    announce(self, changed_signal);
}

static void on_checked(GObject *source, GAsyncResult *result, gpointer self) {
  MwReport *report = mw_workers_check_finish(result);
  if (!report)
    return;
  MwResultCache *cache = mw_result_cache_get_default();
  if (cache)
    mw_result_cache_add(cache, &MW_ASSESSMENT(self)->key, report);
  take_full_report(self, report);
}

static void on_rehearsed(gpointer self) {
  announce(self, changed_signal);
}

static gpointer prove(gpointer level, GCancellable *cancellable) {
  return mw_check_without_play(level);
}

static void start_proofs(MwAssessment *self) {
  if (self->proving || self->dossier.is_checked)
    return;
  MwJob job = {prove,           g_memdup2(&self->entry->level, sizeof(MwLevel)),
               g_free,          (GDestroyNotify)mw_report_free,
               G_PRIORITY_HIGH, MW_LANE_URGENT};
  self->proving = g_cancellable_new();
  mw_workers_run_async(self->workers, &job, self->proving, on_proved, self);
}

static void start_replay(MwAssessment *self) {
  if (!mw_dossier_wants_a_win(&self->dossier))
    return;
  for (int i = 0; i < MW_N_BOTS && !self->replaying; i++) {
    const MwStudy *study = mw_survey_get_study(self->survey, mw_bots[i]);
    const MwTrial *win = study ? mw_findings_quickest_win(study) : NULL;
    if (!win)
      continue;
    self->replaying = g_cancellable_new();
    mw_survey_replay_async(self->survey, study, win, self->replaying, on_replayed, self);
  }
}

static int priority_of(MwAssessment *self) {
  if (self->is_watched)
    return G_PRIORITY_HIGH;
  return self->n_listings > 0 ? G_PRIORITY_LOW : G_PRIORITY_LOW + 1;
}

static void start_check(MwAssessment *self) {
  if (self->checking || self->dossier.is_checked)
    return;
  self->checking = g_cancellable_new();
  mw_workers_check_async(self->workers, &self->entry->level, priority_of(self), self->checking,
                         on_checked, self);
}

/* Starts whatever is due and not yet under way. */
static void proceed(MwAssessment *self) {
  if (self->is_watched) {
    start_proofs(self);
    mw_survey_set_playing(mw_assessment_get_survey(self), &mw_skilled_bot, TRUE);
  }
  mw_tutorial_check_start(&self->tutorial, self->entry, self->workers,
                          self->is_watched ? MW_LANE_URGENT : MW_LANE_LONG, priority_of(self));
  if (self->survey)
    start_replay(self);
  if (!self->is_watched || mw_survey_has_begun(self->survey))
    start_check(self);
  announce(self, measured_signal);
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

static void reopen(MwAssessment *self) {
  const MwLevel *level = &self->entry->level;
  cancel_jobs(self);
  mw_dossier_reopen(&self->dossier);
  self->key = mw_result_key(level);
  if (self->survey && !mw_levels_play_alike(mw_survey_get_level(self->survey), level))
    replace_survey(self);
}

/* It takes the entry even if only a name is new, so that the next comparison is of pointers. */
static void follow(MwAssessment *self, const MwEntry *entry) {
  gboolean is_news = !is_about(self, entry);
  g_autoptr(MwEntry) earlier = self->entry;
  self->entry = mw_entry_ref(entry);
  if (is_news)
    reopen(self);
  else if (mw_tutorial_equal(&earlier->tutorial, &entry->tutorial))
    return;
  mw_tutorial_check_reopen(&self->tutorial, entry);
  show_rehearsal(self);
  g_signal_emit(self, changed_signal, 0);
}

void mw_assessment_recall(MwSheet *sheet, MwWorkers *workers) {
  MwAssessment *self = mw_assessment_of(sheet);
  self->workers = workers;
  follow(self, mw_sheet_get_entry(sheet));
  MwResultCache *cache = self->dossier.is_checked ? NULL : mw_result_cache_get_default();
  MwReport *report = cache ? mw_result_cache_find(cache, &self->key) : NULL;
  if (report)
    take_full_report(self, report);
}

void mw_assessment_update(MwSheet *sheet, MwWorkers *workers) {
  mw_assessment_recall(sheet, workers);
  proceed(mw_assessment_of(sheet));
}

static void set_watched(MwAssessment *self, gboolean is_watched) {
  if (self->is_watched != is_watched)
    leave_queue(self);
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
  if (self->n_listings == 0 && !self->is_watched)
    leave_queue(self);
  self->n_listings++;
}

static void drop_unwanted_check(MwAssessment *self) {
  if (self->n_listings == 0 && !self->is_watched && !self->is_swept)
    leave_queue(self);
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
    mw_dossier_add_games(&self->dossier, &study->stats);
  if (self->survey)
    g_signal_handlers_disconnect_by_data(self->survey, self);
  g_clear_object(&self->survey);
}

const MwReport *mw_assessment_get_report(MwAssessment *self) {
  return self->dossier.report;
}

gboolean mw_assessment_is_stale(MwAssessment *self) {
  return !self->dossier.is_reported;
}

MwResult mw_result_of(MwSheet *sheet, MwTargetBot bot) {
  MwAssessment *self = g_object_get_qdata(G_OBJECT(sheet), assessment_quark);
  return self && is_about(self, mw_sheet_get_entry(sheet))
             ? mw_dossier_get_result(&self->dossier, bot)
             : (MwResult){0};
}

gboolean mw_assessment_is_pending(MwAssessment *self) {
  return !self->dossier.is_checked || self->tutorial.is_due;
}

const MwRehearsal *mw_assessment_get_rehearsal(MwAssessment *self) {
  return &self->tutorial.latest;
}

static void mw_assessment_finalize(GObject *object) {
  MwAssessment *self = MW_ASSESSMENT(object);
  cancel_jobs(self);
  mw_dossier_clear(&self->dossier);
  g_clear_object(&self->survey);
  g_clear_pointer(&self->entry, mw_entry_unref);
  G_OBJECT_CLASS(mw_assessment_parent_class)->finalize(object);
}

static void mw_assessment_class_init(MwAssessmentClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_assessment_finalize;
  assessment_quark = g_quark_from_static_string("mw-assessment");
  changed_signal = mw_signal_new(klass, "changed");
  measured_signal = mw_signal_new(klass, "measured");
}

static void mw_assessment_init(MwAssessment *self) {
  self->tutorial = (MwTutorialCheck){on_rehearsed, self};
}
