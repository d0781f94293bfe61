#include "app/assessment.h"

#include "app/boilerplate.h"

struct _MwAssessment {
  GObject parent_instance;
  MwEntry *entry; /* the state that was last sent to be checked */
  MwReport *report;
  GCancellable *running; /* NULL once the report on `entry` is in */
  int priority;
};

G_DEFINE_FINAL_TYPE(MwAssessment, mw_assessment, G_TYPE_OBJECT)

static guint changed_signal;

static void cancel(MwAssessment *self) {
  g_cancellable_cancel(self->running);
  g_clear_object(&self->running);
}

static void on_checked(GObject *source, GAsyncResult *result, gpointer data) {
  MwReport *report = mw_workers_check_finish(result);
  if (!report)
    return; /* cancelled, perhaps because the assessment is gone */
  MwAssessment *self = data;
  g_clear_pointer(&self->report, mw_report_free);
  self->report = report;
  g_clear_object(&self->running);
  g_signal_emit(self, changed_signal, 0);
}

MwAssessment *mw_assessment_of(MwSheet *sheet) {
  MwAssessment *self = g_object_get_data(G_OBJECT(sheet), "assessment");
  if (!self) {
    self = g_object_new(MW_TYPE_ASSESSMENT, NULL);
    g_object_set_data_full(G_OBJECT(sheet), "assessment", self, g_object_unref);
  }
  return self;
}

void mw_assessment_update(MwSheet *sheet, MwWorkers *workers, int priority) {
  MwAssessment *self = mw_assessment_of(sheet);
  const MwEntry *entry = mw_sheet_get_entry(sheet);
  gboolean same = self->entry && mw_level_equal(&self->entry->level, &entry->level);
  if (same && (!self->running || self->priority <= priority))
    return;

  cancel(self);
  g_clear_pointer(&self->entry, mw_entry_unref);
  self->entry = mw_entry_ref(entry);
  self->running = g_cancellable_new();
  self->priority = priority;
  mw_workers_check_async(workers, &entry->level, priority, self->running, on_checked, self);
  g_signal_emit(self, changed_signal, 0);
}

void mw_assessment_postpone(MwSheet *sheet, MwWorkers *workers) {
  MwAssessment *self = mw_assessment_of(sheet);
  if (!self->running)
    return;
  g_clear_pointer(&self->entry, mw_entry_unref);
  mw_assessment_update(sheet, workers, G_PRIORITY_LOW);
}

const MwReport *mw_assessment_get_report(MwAssessment *self) {
  return self->report;
}

gboolean mw_assessment_is_pending(MwAssessment *self) {
  return self->running || !self->report;
}

static void mw_assessment_finalize(GObject *object) {
  MwAssessment *self = MW_ASSESSMENT(object);
  cancel(self);
  g_clear_pointer(&self->entry, mw_entry_unref);
  g_clear_pointer(&self->report, mw_report_free);
  G_OBJECT_CLASS(mw_assessment_parent_class)->finalize(object);
}

static void mw_assessment_class_init(MwAssessmentClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_assessment_finalize;
  changed_signal = mw_signal_new(klass, "changed");
}

static void mw_assessment_init(MwAssessment *self) {}
