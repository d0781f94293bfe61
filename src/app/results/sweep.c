#include "app/results/sweep.h"

#include "app/boilerplate.h"

/* Each piece of news lays the window out, at which GTK starts its wait of 500 ms for a tooltip
 * again. With less between them, no tooltip would show while a pack is being checked. */
enum { MILLISECONDS_TO_FIRST_NEWS = 250, MILLISECONDS_BETWEEN_NEWS = 750 };
enum { MICROSECONDS_AT_A_STRETCH = 2000 };

/* It goes through the pack twice after each change: first for what the cache has, so that none of
 * that waits behind a check, and then to check the rest. */
struct _MwSweep {
  GObject parent_instance;
  MwWorkspace *workspace; /* NULL once that is gone */
  gboolean is_running;
  guint n_recalled, n_begun; /* how far each pass has come */
  GPtrArray *in_hand;        /* MwSheet: those that are being checked for it */
  guint stepper, herald;     /* sources */
  guint n_done;
  guint64 digest; /* of all results, at the last news */
};

G_DEFINE_FINAL_TYPE(MwSweep, mw_sweep, G_TYPE_OBJECT)

static guint changed_signal;

static MwDocument *document_of(MwSweep *self) {
  return self->workspace ? mw_workspace_get_document(self->workspace) : NULL;
}

/* The news */

static guint64 mix(guint64 digest, MwResult result) {
  const int fields[] = {result.is_known, result.verdict, result.errors,
                        result.warnings, result.games,   result.wins};
  for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
    digest = (digest ^ fields[i]) * G_GUINT64_CONSTANT(0x100000001b3);
  return digest;
}

/* Results also come from the rows on the screen, so it looks at them all. */
static void tell_any_news(MwSweep *self) {
  guint64 digest = 1;
  self->n_done = 0;
  for (guint i = 0; i < mw_sweep_count_all(self); i++) {
    MwTargetBot bot = mw_document_get_pack(document_of(self))->target_bot;
    MwResult result = mw_result_of(mw_document_get_sheet(document_of(self), i), bot);
    digest = mix(digest, result);
    self->n_done += result.is_known;
  }
  if (digest == self->digest)
    return;
  self->digest = digest;
  g_signal_emit(self, changed_signal, 0);
}

static void on_time_for_news(gpointer sweep) {
  MwSweep *self = sweep;
  gboolean is_busy = self->stepper || self->in_hand->len > 0;
  self->herald =
      is_busy ? g_timeout_add_once(MILLISECONDS_BETWEEN_NEWS, on_time_for_news, self) : 0;
  tell_any_news(self);
}

static void expect_news(MwSweep *self) {
  if (self->is_running && !self->herald)
    self->herald = g_timeout_add_once(MILLISECONDS_TO_FIRST_NEWS, on_time_for_news, self);
}

/* The work */

static void wake(MwSweep *self);

static void take_in_hand(MwSweep *self, MwSheet *sheet) {
  MwWorkers *workers = mw_workspace_get_workers(self->workspace);
  MwAssessment *assessment = mw_assessment_of(sheet);
  mw_assessment_recall(sheet, workers);
  if (!mw_assessment_is_pending(assessment) || g_ptr_array_find(self->in_hand, sheet, NULL))
    return;
  g_ptr_array_add(self->in_hand, g_object_ref(sheet));
  mw_assessment_set_swept(assessment, TRUE);
  mw_listen(assessment, "changed", wake, self);
  mw_assessment_update(sheet, workers);
}

static void let_go(MwSweep *self, guint index) {
  g_autoptr(MwSheet) sheet = g_ptr_array_steal_index(self->in_hand, index);
  g_signal_handlers_disconnect_by_data(mw_assessment_of(sheet), self);
  mw_assessment_set_swept(mw_assessment_of(sheet), FALSE);
}

/* One that was edited meanwhile needs a new check. */
static void review_those_in_hand(MwSweep *self) {
  for (guint i = self->in_hand->len; i-- > 0;) {
    MwSheet *sheet = self->in_hand->pdata[i];
    gboolean is_gone = mw_document_find(document_of(self), sheet) == GTK_INVALID_LIST_POSITION;
    if (!is_gone)
      mw_assessment_update(sheet, mw_workspace_get_workers(self->workspace));
    if (is_gone || !mw_assessment_is_pending(mw_assessment_of(sheet)))
      let_go(self, i);
  }
}

/* Deals with one level. False if there is none to deal with for now. One check more than there are
 * threads keeps them all busy. */
static gboolean advance(MwSweep *self) {
  MwDocument *document = document_of(self);
  guint count = mw_sweep_count_all(self);
  if (self->n_recalled < count) {
    mw_assessment_recall(mw_document_get_sheet(document, self->n_recalled++),
                         mw_workspace_get_workers(self->workspace));
    if (self->n_recalled == count)
      tell_any_news(self);
    return TRUE;
  }
  if (self->n_begun >= count || (int)self->in_hand->len > mw_workers_usual_threads())
    return FALSE;
  take_in_hand(self, mw_document_get_sheet(document, self->n_begun++));
  return TRUE;
}

static gboolean step(gpointer sweep) {
  MwSweep *self = sweep;
  gint64 end = g_get_monotonic_time() + MICROSECONDS_AT_A_STRETCH;
  review_those_in_hand(self);
  while (self->is_running && advance(self))
    if (g_get_monotonic_time() > end)
      return G_SOURCE_CONTINUE;
  self->stepper = 0;
  return G_SOURCE_REMOVE;
}

static void wake(MwSweep *self) {
  if (self->is_running && !self->stepper)
    self->stepper = g_idle_add(step, self);
  expect_news(self);
}

static void start_over(MwSweep *self) {
  self->n_recalled = self->n_begun = 0;
  wake(self);
}

void mw_sweep_set_running(MwSweep *self, gboolean is_running) {
  self->is_running = is_running && self->workspace;
  if (self->is_running) {
    start_over(self);
    return;
  }
  g_clear_handle_id(&self->stepper, g_source_remove);
  g_clear_handle_id(&self->herald, g_source_remove);
  while (self->in_hand->len > 0)
    let_go(self, 0);
}

/* Others may still hold it. */
static void release(gpointer sweep) {
  g_autoptr(MwSweep) self = sweep;
  self->workspace = NULL;
  mw_sweep_set_running(self, FALSE);
}

MwSweep *mw_sweep_of(MwWorkspace *workspace) {
  MwSweep *self = g_object_get_data(G_OBJECT(workspace), "sweep");
  if (!self) {
    self = g_object_new(MW_TYPE_SWEEP, NULL);
    self->workspace = workspace;
    g_object_set_data_full(G_OBJECT(workspace), "sweep", self, release);
    mw_listen(workspace, "document-changed", start_over, self);
    mw_listen(workspace, "report-changed", expect_news, self);
    mw_listen(workspace, "figures-changed", expect_news, self);
  }
  return self;
}

guint mw_sweep_count_done(MwSweep *self) {
  return MIN(self->n_done, mw_sweep_count_all(self));
}

guint mw_sweep_count_all(MwSweep *self) {
  return document_of(self) ? mw_document_count_levels(document_of(self)) : 0;
}

static void mw_sweep_finalize(GObject *object) {
  g_ptr_array_unref(MW_SWEEP(object)->in_hand);
  G_OBJECT_CLASS(mw_sweep_parent_class)->finalize(object);
}

static void mw_sweep_class_init(MwSweepClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_sweep_finalize;
  changed_signal = mw_signal_new(klass, "changed");
}

static void mw_sweep_init(MwSweep *self) {
  self->in_hand = mw_sheets_new(NULL);
}
