#include "app/workspace.h"

#include "app/boilerplate.h"

struct _MwWorkspace {
  GObject parent_instance;
  MwWorkers *workers;
  MwLab *lab;
  MwDocument *document;
  MwSheet *sheet;
  GPtrArray *selection; /* MwSheet */
  GSignalGroup *document_signals, *sheet_signals, *assessment_signals;

  GPtrArray *visited; /* MwSheet: those that were last in view, the oldest first */
  guint position;     /* of the sheet, to find its neighbor when it is deleted */

  /* A marked problem is known by its code, and its rank among those with that code. */
  const char *marked_code;
  guint marked_rank;
};

G_DEFINE_FINAL_TYPE(MwWorkspace, mw_workspace, G_TYPE_OBJECT)

enum {
  FIRST_DOCUMENT,
  DOCUMENT_REPLACED,
  DOCUMENT_CHANGED,
  LEVEL_CHANGED,
  SELECTION_CHANGED,
  REVEALING,
  REVEALED,
  REPORT_CHANGED,
  FIGURES_CHANGED,
  MARKS_CHANGED,
  FLUSH,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void on_report_changed(MwWorkspace *self) {
  if (!mw_workspace_get_marked(self))
    self->marked_code = NULL;
  g_signal_emit(self, signals[REPORT_CHANGED], 0);
  g_signal_emit(self, signals[MARKS_CHANGED], 0);
}

static void on_figures_changed(MwWorkspace *self) {
  g_signal_emit(self, signals[FIGURES_CHANGED], 0);
}

static void on_sheet_changed(MwWorkspace *self) {
  if (self->sheet)
    mw_assessment_watch(self->sheet, self->workers);
  mw_lab_follow(self->lab, self->document, self->sheet);
  g_signal_emit(self, signals[LEVEL_CHANGED], 0);
}

/* A survey takes up to a quarter of a megabyte, and a pack can have thousands of levels. */
static void leave(MwWorkspace *self, MwSheet *sheet) {
  mw_assessment_unwatch(sheet);
  g_ptr_array_add(self->visited, g_object_ref(sheet));
  if (self->visited->len <= MW_VISITS_REMEMBERED)
    return;
  g_autoptr(MwSheet) oldest = g_ptr_array_steal_index(self->visited, 0);
  if (oldest != self->sheet && !g_ptr_array_find(self->visited, oldest, NULL))
    mw_assessment_forget_survey(oldest);
}

static void show_sheet(MwWorkspace *self, MwSheet *sheet) {
  g_autoptr(MwSheet) left = self->sheet ? g_object_ref(self->sheet) : NULL;
  if (!g_set_object(&self->sheet, sheet))
    return;
  self->position = sheet ? mw_document_find(self->document, sheet) : 0;
  self->marked_code = NULL;
  g_signal_group_set_target(self->sheet_signals, sheet);
  g_signal_group_set_target(self->assessment_signals, mw_workspace_get_assessment(self));
  if (left)
    leave(self, left);
  on_sheet_changed(self);
  on_report_changed(self);
}

static gint by_position(gconstpointer a, gconstpointer b, gpointer document) {
  return (int)mw_document_find(document, *(MwSheet **)a) -
         (int)mw_document_find(document, *(MwSheet **)b);
}

static GPtrArray *in_pack_order(MwWorkspace *self, const GPtrArray *sheets) {
  GPtrArray *sorted = mw_sheets_new(NULL);
  for (guint i = 0; i < sheets->len; i++)
    if (mw_document_find(self->document, sheets->pdata[i]) != GTK_INVALID_LIST_POSITION)
      g_ptr_array_add(sorted, g_object_ref(sheets->pdata[i]));
  g_ptr_array_sort_with_data(sorted, by_position, self->document);
  return sorted;
}

/* The array is replaced only by one that differs, so an edit never frees it under its maker. */
static void set_selection(MwWorkspace *self, const GPtrArray *sheets) {
  g_autoptr(GPtrArray) sorted = in_pack_order(self, sheets);
  gboolean is_news = !mw_sheets_equal(sorted, self->selection);
  if (is_news) {
    g_ptr_array_unref(self->selection);
    self->selection = g_ptr_array_ref(sorted);
  }
  if (sorted->len > 0 && !g_ptr_array_find(sorted, self->sheet, NULL))
    show_sheet(self, sorted->pdata[0]);
  if (!is_news)
    return;
  mw_document_end_gesture(self->document);
  g_signal_emit(self, signals[SELECTION_CHANGED], 0);
}

static void select_only(MwWorkspace *self, MwSheet *sheet) {
  g_autoptr(GPtrArray) sheets = mw_sheets_new(sheet);
  if (!sheet)
    show_sheet(self, NULL);
  set_selection(self, sheets);
}

static void select_nearest(MwWorkspace *self, guint position) {
  guint count = mw_document_count_levels(self->document);
  select_only(self, count ? mw_document_get_sheet(self->document, MIN(position, count - 1)) : NULL);
}

static void on_document_changed(MwWorkspace *self) {
  guint found = mw_document_find(self->document, self->sheet);
  if (found == GTK_INVALID_LIST_POSITION) {
    select_nearest(self, self->position);
  } else {
    self->position = found;
    set_selection(self, self->selection);
  }
  mw_lab_follow(self->lab, self->document, self->sheet);
  g_signal_emit(self, signals[DOCUMENT_CHANGED], 0);
}

static void on_reveal(MwWorkspace *self, const MwChange *change) {
  if (change->sheets->len > 0)
    set_selection(self, change->sheets);
  g_signal_emit(self, signals[REVEALING], 0, change);
  g_signal_emit(self, signals[REVEALED], 0, change);
}

MwWorkspace *mw_workspace_new(MwWorkers *workers) {
  MwWorkspace *self = g_object_new(MW_TYPE_WORKSPACE, NULL);
  self->workers = workers;
  self->lab = mw_lab_new(workers);
  mw_listen(self->lab, "changed", on_figures_changed, self);
  return self;
}

MwWorkers *mw_workspace_get_workers(MwWorkspace *self) {
  return self->workers;
}

MwLab *mw_workspace_get_lab(MwWorkspace *self) {
  return self->lab;
}

MwDocument *mw_workspace_get_document(MwWorkspace *self) {
  return self->document;
}

void mw_workspace_set_document(MwWorkspace *self, MwDocument *document) {
  if (!self->document)
    g_signal_emit(self, signals[FIRST_DOCUMENT], 0);
  select_only(self, NULL);
  g_ptr_array_set_size(self->visited, 0);
  mw_lab_set_rival(self->lab, NULL);
  g_set_object(&self->document, document);
  g_signal_group_set_target(self->document_signals, document);
  g_signal_emit(self, signals[DOCUMENT_REPLACED], 0);
  select_nearest(self, 0);
  g_signal_emit(self, signals[DOCUMENT_CHANGED], 0);
}

MwSheet *mw_workspace_get_sheet(MwWorkspace *self) {
  return self->sheet;
}

const MwLevel *mw_workspace_get_level(MwWorkspace *self) {
  return self->sheet ? &mw_sheet_get_entry(self->sheet)->level : NULL;
}

MwAssessment *mw_workspace_get_assessment(MwWorkspace *self) {
  return self->sheet ? mw_assessment_of(self->sheet) : NULL;
}

void mw_workspace_select(MwWorkspace *self, MwSheet *sheet) {
  mw_workspace_flush(self);
  select_only(self, sheet);
}

void mw_workspace_select_many(MwWorkspace *self, const GPtrArray *sheets) {
  mw_workspace_flush(self);
  set_selection(self, sheets);
}

const GPtrArray *mw_workspace_get_selection(MwWorkspace *self) {
  return self->selection;
}

void mw_workspace_edit(MwWorkspace *self, const MwLevel *level, const char *gesture) {
  mw_document_set_level(self->document, self->sheet, level, gesture);
}

void mw_workspace_flush(MwWorkspace *self) {
  g_signal_emit(self, signals[FLUSH], 0);
}

/* The problem of this rank among those with the marked code, or NULL. */
static const MwProblem *find_ranked(MwWorkspace *self, guint rank) {
  const MwReport *report =
      self->sheet ? mw_assessment_get_report(mw_assessment_of(self->sheet)) : NULL;
  for (guint i = 0; report && i < report->problems->len; i++)
    if (g_strcmp0(mw_report_problem(report, i)->code, self->marked_code) == 0 && rank-- == 0)
      return mw_report_problem(report, i);
  return NULL;
}

const MwProblem *mw_workspace_get_marked(MwWorkspace *self) {
  return find_ranked(self, self->marked_rank);
}

void mw_workspace_mark(MwWorkspace *self, const MwProblem *problem) {
  self->marked_code = problem ? problem->code : NULL;
  self->marked_rank = 0;
  while (mw_workspace_get_marked(self) && mw_workspace_get_marked(self) != problem)
    self->marked_rank++;
  g_signal_emit(self, signals[MARKS_CHANGED], 0);
}

static void mw_workspace_dispose(GObject *object) {
  MwWorkspace *self = MW_WORKSPACE(object);
  g_clear_object(&self->document_signals);
  g_clear_object(&self->sheet_signals);
  g_clear_object(&self->assessment_signals);
  g_clear_object(&self->lab);
  g_clear_pointer(&self->visited, g_ptr_array_unref);
  g_clear_pointer(&self->selection, g_ptr_array_unref);
  g_clear_object(&self->sheet);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(mw_workspace_parent_class)->dispose(object);
}

static void mw_workspace_class_init(MwWorkspaceClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_workspace_dispose;
  signals[FIRST_DOCUMENT] = mw_signal_new(klass, "first-document");
  signals[DOCUMENT_REPLACED] = mw_signal_new(klass, "document-replaced");
  signals[DOCUMENT_CHANGED] = mw_signal_new(klass, "document-changed");
  signals[LEVEL_CHANGED] = mw_signal_new(klass, "level-changed");
  signals[SELECTION_CHANGED] = mw_signal_new(klass, "selection-changed");
  signals[REVEALING] = mw_pointer_signal_new(klass, "revealing");
  signals[REVEALED] = mw_pointer_signal_new(klass, "revealed");
  signals[REPORT_CHANGED] = mw_signal_new(klass, "report-changed");
  signals[FIGURES_CHANGED] = mw_signal_new(klass, "figures-changed");
  signals[MARKS_CHANGED] = mw_signal_new(klass, "marks-changed");
  signals[FLUSH] = mw_signal_new(klass, "flush");
}

static void mw_workspace_init(MwWorkspace *self) {
  self->visited = mw_sheets_new(NULL);
  self->selection = mw_sheets_new(NULL);
  self->document_signals =
      mw_signal_group_new(MW_TYPE_DOCUMENT, "changed", G_CALLBACK(on_document_changed), self);
  g_signal_group_connect_swapped(self->document_signals, "reveal", G_CALLBACK(on_reveal), self);
  self->sheet_signals =
      mw_signal_group_new(MW_TYPE_SHEET, "changed", G_CALLBACK(on_sheet_changed), self);
  self->assessment_signals =
      mw_signal_group_new(MW_TYPE_ASSESSMENT, "changed", G_CALLBACK(on_report_changed), self);
}
