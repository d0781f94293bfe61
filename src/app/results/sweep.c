#include "app/results/sweep.h"

#include "app/boilerplate.h"

enum { MILLISECONDS_BETWEEN_NEWS = 250, AT_A_TIME = 4 };

struct _MwSweep {
  GObject parent_instance;
  MwWorkspace *workspace;
  guint ticker, n_done;
};

G_DEFINE_FINAL_TYPE(MwSweep, mw_sweep, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean tick(gpointer sweep) {
  MwSweep *self = sweep;
  guint n_missing = 0, n_before = self->n_done;
  for (guint i = 0; i < mw_sweep_count_all(self); i++) {
    MwSheet *sheet = mw_document_get_sheet(mw_workspace_get_document(self->workspace), i);
    if (!mw_result_of(sheet).is_known && n_missing++ < AT_A_TIME)
      mw_assessment_update(sheet, mw_workspace_get_workers(self->workspace));
  }
  self->n_done = mw_sweep_count_all(self) - n_missing;
  if (self->n_done != n_before)
    g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

MwSweep *mw_sweep_of(MwWorkspace *workspace) {
  MwSweep *self = g_object_get_data(G_OBJECT(workspace), "sweep");
  if (!self) {
    self = g_object_new(MW_TYPE_SWEEP, NULL);
    self->workspace = workspace;
    g_object_set_data_full(G_OBJECT(workspace), "sweep", self, g_object_unref);
  }
  return self;
}

void mw_sweep_set_running(MwSweep *self, gboolean is_running) {
  g_clear_handle_id(&self->ticker, g_source_remove);
  if (is_running)
    self->ticker = g_timeout_add(MILLISECONDS_BETWEEN_NEWS, tick, self);
}

guint mw_sweep_count_done(MwSweep *self) {
  return self->n_done;
}

guint mw_sweep_count_all(MwSweep *self) {
  MwDocument *document = mw_workspace_get_document(self->workspace);
  return document ? mw_document_count_levels(document) : 0;
}

static void mw_sweep_finalize(GObject *object) {
  mw_sweep_set_running(MW_SWEEP(object), FALSE);
  G_OBJECT_CLASS(mw_sweep_parent_class)->finalize(object);
}

static void mw_sweep_class_init(MwSweepClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_sweep_finalize;
  changed_signal = mw_signal_new(klass, "changed");
}

static void mw_sweep_init(MwSweep *self) {}
