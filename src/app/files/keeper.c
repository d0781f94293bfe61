#include "app/files/keeper.h"

#include "app/boilerplate.h"

/* From the first edit that the copy lacks. Later ones do not put it off. */
enum { DELAY_MS = 1500, RETRY_MS = 3000 };

struct _MwKeeper {
  GObject parent_instance;
  MwDocument *document;
  char *level; /* the id of the one that was last in view */

  MwRecovery *copy;
  gboolean lacks_edits, is_writing, is_overdue, is_failing;
  guint timer;
};

G_DEFINE_FINAL_TYPE(MwKeeper, mw_keeper, G_TYPE_OBJECT)

static guint trouble_signal;

/* One write on a thread. It is made and freed on the main one. */
typedef struct {
  MwKeeper *keeper; /* weak */
  MwRecovery *copy;
  MwPack *pack; /* NULL if only the note is new */
  MwRecoveryNote *note;
} Write;

static void begin_write(MwKeeper *self);

static void free_write(Write *write) {
  g_clear_weak_pointer(&write->keeper);
  g_object_unref(write->copy);
  g_clear_pointer(&write->pack, mw_pack_free);
  mw_recovery_note_free(write->note);
  g_free(write);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Write, free_write)

static void on_due(gpointer data) {
  MwKeeper *self = data;
  self->timer = 0;
  if (self->is_writing)
    self->is_overdue = TRUE;
  else
    begin_write(self);
}

static void schedule(MwKeeper *self, guint milliseconds) {
  if (!self->timer)
    self->timer = g_timeout_add_once(milliseconds, on_due, self);
}

static void report(MwKeeper *self, const GError *error) {
  if (self->is_failing == (error != NULL))
    return;
  self->is_failing = error != NULL;
  g_signal_emit(self, trouble_signal, 0, error ? error->message : NULL);
}

static void on_written(GObject *unused, GAsyncResult *result, gpointer data) {
  g_autoptr(Write) write = data;
  g_autoptr(GError) error = NULL;
  gboolean is_written = g_task_propagate_boolean(G_TASK(result), &error);
  MwKeeper *self = write->keeper;
  if (!self || self->copy != write->copy)
    return;
  self->is_writing = FALSE;
  self->lacks_edits |= !is_written;
  if (self->is_overdue)
    begin_write(self);
  else if (!is_written)
    schedule(self, RETRY_MS);
  report(self, error);
}

static void write_on_thread(GTask *task, gpointer unused, gpointer data, GCancellable *none) {
  const Write *write = data;
  GError *error = NULL;
  if (mw_recovery_write(write->copy, write->pack, write->note, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static MwRecoveryNote *new_note(MwKeeper *self) {
  const MwPack *pack = mw_document_get_pack(self->document);
  MwRecoveryNote *note =
      mw_recovery_note_new(pack->name, self->level, mw_document_get_ties(self->document));
  note->theme = mw_theme_link_copy(&pack->theme);
  return note;
}

static void begin_write(MwKeeper *self) {
  Write *write = g_new0(Write, 1);
  g_set_weak_pointer(&write->keeper, self);
  write->copy = g_object_ref(self->copy);
  write->pack = self->lacks_edits ? mw_pack_snapshot(mw_document_get_pack(self->document)) : NULL;
  write->note = new_note(self);
  self->is_writing = TRUE;
  self->lacks_edits = self->is_overdue = FALSE;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, write);
  g_task_set_task_data(task, write, NULL);
  g_task_run_in_thread(task, write_on_thread);
}

/* A copy is never used again, so nothing that is still under way can bring it back. */
static void forget_copy(MwKeeper *self) {
  g_clear_object(&self->copy);
  g_clear_handle_id(&self->timer, g_source_remove);
  self->lacks_edits = self->is_writing = self->is_overdue = FALSE;
}

static void discard_copy(MwKeeper *self) {
  if (self->copy)
    mw_recovery_discard(self->copy);
  forget_copy(self);
}

void mw_keeper_discard(MwKeeper *self) {
  discard_copy(self);
  g_clear_object(&self->document);
}

void mw_keeper_set_aside(MwKeeper *self) {
  if (self->copy) {
    g_autoptr(MwRecoveryNote) note = new_note(self);
    g_autoptr(GError) error = NULL;
    gboolean is_behind = self->timer || self->is_writing;
    const MwPack *pack = is_behind ? mw_document_get_pack(self->document) : NULL;
    if (!mw_recovery_abandon(self->copy, pack, note, &error))
      g_message("%s", error->message);
  }
  forget_copy(self);
  g_clear_object(&self->document);
}

void mw_keeper_adopt(MwKeeper *self, MwRecovery *copy) {
  discard_copy(self);
  self->copy = g_object_ref(copy);
}

static void on_document_replaced(MwKeeper *self, MwWorkspace *workspace) {
  mw_keeper_set_aside(self);
  g_clear_pointer(&self->level, g_free);
  self->document = g_object_ref(mw_workspace_get_document(workspace));
}

static void on_document_changed(MwKeeper *self) {
  if (!self->document || !mw_document_is_modified(self->document)) {
    discard_copy(self);
    return;
  }
  if (!self->copy)
    self->copy = mw_recovery_new();
  self->lacks_edits = TRUE;
  schedule(self, DELAY_MS);
}

static void on_level_changed(MwKeeper *self, MwWorkspace *workspace) {
  MwSheet *sheet = mw_workspace_get_sheet(workspace);
  if (!sheet)
    return;
  mw_set_text(&self->level, mw_sheet_get_entry(sheet)->id);
  if (self->copy)
    schedule(self, DELAY_MS);
}

MwKeeper *mw_keeper_new(MwWorkspace *workspace) {
  MwKeeper *self = g_object_new(MW_TYPE_KEEPER, NULL);
  mw_listen(workspace, "document-replaced", on_document_replaced, self);
  mw_listen(workspace, "document-changed", on_document_changed, self);
  mw_listen(workspace, "level-changed", on_level_changed, self);
  return self;
}

static void mw_keeper_finalize(GObject *object) {
  MwKeeper *self = MW_KEEPER(object);
  mw_keeper_set_aside(self);
  g_free(self->level);
  G_OBJECT_CLASS(mw_keeper_parent_class)->finalize(object);
}

static void mw_keeper_class_init(MwKeeperClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_keeper_finalize;
  trouble_signal = mw_pointer_signal_new(klass, "trouble");
}

static void mw_keeper_init(MwKeeper *self) {}
