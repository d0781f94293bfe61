#include "app/files/file-watch.h"

#include "app/boilerplate.h"
#include "app/files/monitors.h"

/* A program may remove the file first, or write it in pieces. */
enum { SETTLING_MS = 200 };

struct _MwFileWatch {
  GObject parent_instance;
  MwDocument *document;
  GSignalGroup *document_signals;
  GPtrArray *monitors;
  guint timer;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE(MwFileWatch, mw_file_watch, G_TYPE_OBJECT)

static void read_on_thread(GTask *task, gpointer file, gpointer unused, GCancellable *reading) {
  g_task_return_pointer(task, mw_fingerprint_file(file), g_free);
}

/* A watch that is gone has cancelled its reading, and is not touched. */
static void on_read(GObject *file, GAsyncResult *result, gpointer data) {
  MwFileWatch *self = data;
  g_autoptr(GError) cancelled = NULL;
  g_autofree char *fingerprint = g_task_propagate_pointer(G_TASK(result), &cancelled);
  if (!cancelled)
    mw_document_notice_file(self->document, fingerprint);
}

/* Anew for each look, since a link may point elsewhere by now, or the folder be another. */
static void monitor(MwFileWatch *self, GFile *file) {
  GPtrArray *monitors = mw_monitors_new();
  mw_monitors_add(monitors, file, G_CALLBACK(mw_file_watch_look), self);
  g_clear_pointer(&self->monitors, g_ptr_array_unref);
  self->monitors = monitors;
}

static void on_settled(gpointer data) {
  MwFileWatch *self = data;
  GFile *file = mw_document_get_file(self->document);
  self->timer = 0;
  monitor(self, file);
  mw_cancel(&self->reading);
  self->reading = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(file, self->reading, on_read, self);
  g_task_run_in_thread(task, read_on_thread);
}

void mw_file_watch_look(MwFileWatch *self) {
  if (!self->timer && self->document && mw_document_get_file(self->document))
    self->timer = g_timeout_add_once(SETTLING_MS, on_settled, self);
}

static void stop(MwFileWatch *self) {
  mw_cancel(&self->reading);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->monitors, g_ptr_array_unref);
}

/* What was being read until now is out of date, or even another file. */
static void start_over(MwFileWatch *self) {
  stop(self);
  mw_file_watch_look(self);
}

static void on_document_replaced(MwFileWatch *self, MwWorkspace *workspace) {
  g_set_object(&self->document, mw_workspace_get_document(workspace));
  g_signal_group_set_target(self->document_signals, self->document);
  start_over(self);
}

MwFileWatch *mw_file_watch_new(MwWorkspace *workspace) {
  MwFileWatch *self = g_object_new(MW_TYPE_FILE_WATCH, NULL);
  mw_listen(workspace, "document-replaced", on_document_replaced, self);
  return self;
}

static void mw_file_watch_finalize(GObject *object) {
  MwFileWatch *self = MW_FILE_WATCH(object);
  stop(self);
  g_object_unref(self->document_signals);
  g_clear_object(&self->document);
  G_OBJECT_CLASS(mw_file_watch_parent_class)->finalize(object);
}

static void mw_file_watch_class_init(MwFileWatchClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_file_watch_finalize;
}

static void mw_file_watch_init(MwFileWatch *self) {
  self->document_signals =
      mw_signal_group_new(MW_TYPE_DOCUMENT, "saved", G_CALLBACK(start_over), self);
}
