#include "app/analysis/lab.h"

#include "app/assessment.h"
#include "app/boilerplate.h"
#include "app/playlog/playlog.h"

struct _MwLab {
  GObject parent_instance;
  MwWorkers *workers;
  gboolean is_open, is_consulted;
  const MwBot *bot;
  MwHeatKind heat;

  MwSheet *sheet, *rival;
  MwSurvey *survey, *before_edit, *reference;
  GSignalGroup *survey_signals, *reference_signals;
  MwLogbook *logbook;
  gboolean log_is_read; /* otherwise the book is old, or NULL */

  guint n_steps;         /* of the document, when it was last seen */
  gboolean edit_goes_on; /* the last of those steps has replaced the survey already */
};

G_DEFINE_FINAL_TYPE(MwLab, mw_lab, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean is_looked_at(MwLab *self) {
  return self->is_open || self->is_consulted;
}

/* The skilled bot on the level in view is its assessment's to run. All else waits for its first
 * estimate, which would otherwise have to share the processor. */
static void direct_bots(MwLab *self) {
  gboolean is_due =
      is_looked_at(self) && self->survey && mw_survey_get_study(self->survey, &mw_skilled_bot);
  for (const MwBot *const *bot = mw_bots; *bot; bot++) {
    if (self->survey && *bot != &mw_skilled_bot)
      mw_survey_set_playing(self->survey, *bot, is_due);
    if (self->reference)
      mw_survey_set_playing(self->reference, *bot, is_due && self->is_open && *bot == self->bot);
  }
}

static void announce(MwLab *self) {
  direct_bots(self);
  g_signal_emit(self, changed_signal, 0);
}

static MwSurvey *find_reference(MwLab *self) {
  if (!self->rival)
    return self->before_edit;
  if (self->rival == self->sheet)
    return NULL;
  mw_assessment_update(self->rival, self->workers);
  return mw_assessment_get_survey(mw_assessment_of(self->rival));
}

static void renew_reference(MwLab *self) {
  MwSurvey *reference = find_reference(self);
  if (self->reference && self->reference != reference && self->reference != self->survey)
    mw_survey_stop(self->reference);
  g_signal_group_set_target(self->reference_signals, reference);
  g_set_object(&self->reference, reference);
  announce(self);
}

/* A drag changes the level many times in one step, and is compared as a whole. */
static void note_edit(MwLab *self, guint n_steps, MwSurvey *survey) {
  if (n_steps != self->n_steps)
    self->edit_goes_on = FALSE;
  self->n_steps = n_steps;
  if (survey != self->survey && !self->edit_goes_on) {
    g_set_object(&self->before_edit, self->survey);
    self->edit_goes_on = TRUE;
  }
}

void mw_lab_follow(MwLab *self, MwDocument *document, MwSheet *sheet) {
  MwSurvey *survey = sheet ? mw_assessment_get_survey(mw_assessment_of(sheet)) : NULL;
  if (g_set_object(&self->sheet, sheet)) {
    g_clear_object(&self->before_edit);
    self->edit_goes_on = FALSE;
  } else if (sheet) {
    note_edit(self, mw_document_count_steps(document), survey);
  }
  self->log_is_read = FALSE;
  g_signal_group_set_target(self->survey_signals, survey);
  g_set_object(&self->survey, survey);
  if (self->rival && mw_document_find(document, self->rival) == GTK_INVALID_LIST_POSITION)
    g_clear_object(&self->rival);
  renew_reference(self);
}

MwLab *mw_lab_new(MwWorkers *workers) {
  MwLab *self = g_object_new(MW_TYPE_LAB, NULL);
  self->workers = workers;
  return self;
}

void mw_lab_set_open(MwLab *self, gboolean is_open) {
  self->is_open = is_open;
  mw_lab_reread_log(self);
}

void mw_lab_set_consulted(MwLab *self, gboolean is_consulted) {
  self->is_consulted = is_consulted;
  mw_lab_reread_log(self);
}

const MwLogbook *mw_lab_get_logbook(MwLab *self) {
  if (!self->sheet || !is_looked_at(self))
    return NULL;
  if (!self->log_is_read)
    self->logbook = mw_logbook_reread(self->logbook, mw_sheet_get_entry(self->sheet));
  self->log_is_read = TRUE;
  return self->logbook;
}

void mw_lab_reread_log(MwLab *self) {
  self->log_is_read = FALSE;
  announce(self);
}

MwSurvey *mw_lab_get_survey(MwLab *self) {
  return self->survey;
}

const MwBot *mw_lab_get_bot(MwLab *self) {
  return self->bot;
}

void mw_lab_set_bot(MwLab *self, const MwBot *bot) {
  self->bot = bot;
  announce(self);
}

const MwStudy *mw_lab_get_study(MwLab *self) {
  return self->survey ? mw_survey_get_study(self->survey, self->bot) : NULL;
}

gboolean mw_lab_has_seen_edit(MwLab *self) {
  return self->before_edit != NULL;
}

MwSheet *mw_lab_get_rival(MwLab *self) {
  return self->rival;
}

void mw_lab_set_rival(MwLab *self, MwSheet *rival) {
  g_set_object(&self->rival, rival);
  renew_reference(self);
}

MwSurvey *mw_lab_get_reference(MwLab *self) {
  return self->reference;
}

MwHeatKind mw_lab_get_heat(MwLab *self) {
  return self->is_open ? self->heat : MW_HEAT_NONE;
}

void mw_lab_set_heat(MwLab *self, MwHeatKind kind) {
  self->heat = kind;
  announce(self);
}

static void mw_lab_dispose(GObject *object) {
  MwLab *self = MW_LAB(object);
  g_clear_object(&self->survey_signals);
  g_clear_object(&self->reference_signals);
  g_clear_object(&self->survey);
  g_clear_object(&self->before_edit);
  g_clear_object(&self->reference);
  g_clear_object(&self->sheet);
  g_clear_object(&self->rival);
  g_clear_pointer(&self->logbook, mw_logbook_free);
  G_OBJECT_CLASS(mw_lab_parent_class)->dispose(object);
}

static void mw_lab_class_init(MwLabClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_lab_dispose;
  changed_signal = mw_signal_new(klass, "changed");
}

static void mw_lab_init(MwLab *self) {
  self->bot = &mw_skilled_bot;
  mw_listen(mw_playlog_get(), "changed", mw_lab_reread_log, self);
  self->survey_signals = mw_signal_group_new(MW_TYPE_SURVEY, "changed", G_CALLBACK(announce), self);
  self->reference_signals =
      mw_signal_group_new(MW_TYPE_SURVEY, "changed", G_CALLBACK(announce), self);
}
