#include "app/details/typing.h"

#include "app/panels/postponed.h"
#include "app/widgets/toasts.h"
#include "app/window.h"

struct _MwTyping {
  GObject parent_instance;
  GtkWidget *field;
  GObject *text; /* the field, or its buffer */
  MwTypingUse use;

  char *shown; /* what the levels had when it was last told */
  gboolean is_showing, hears_flush;

  GPtrArray *sheets; /* MwSheet: those it was typed for; NULL unless it has yet to reach them */
  char *refusal;
  MwPostponed commit;
};

G_DEFINE_FINAL_TYPE(MwTyping, mw_typing, G_TYPE_OBJECT)

static MwWorkspace *workspace_of(gpointer widget) {
  return mw_view_get_workspace(gtk_widget_get_ancestor(widget, MW_TYPE_VIEW));
}

MwBatch mw_flushed_selection(gpointer widget) {
  MwWorkspace *workspace = workspace_of(widget);
  mw_workspace_flush(workspace);
  return (MwBatch){mw_workspace_get_document(workspace), mw_workspace_get_selection(workspace)};
}

static char *read_text(MwTyping *self) {
  char *text;
  g_object_get(self->text, "text", &text, NULL);
  return text;
}

/* Fields may share a label, so each takes back only what it said itself. */
static void set_refusal(MwTyping *self, const char *refusal) {
  GtkLabel *reason = self->use.reason;
  if (refusal || (self->refusal && g_str_equal(self->refusal, gtk_label_get_text(reason))))
    mw_label_show_if_any(reason, refusal);
  mw_widget_set_class(self->field, "error", refusal != NULL);
  mw_set_text(&self->refusal, refusal);
}

void mw_typing_refuse(MwTyping *self, const GError *error) {
  set_refusal(self, error->message);
}

void mw_typing_revert(MwTyping *self) {
  g_autofree char *typed = read_text(self);
  const char *text = self->shown ? self->shown : "";
  mw_postponed_drop(&self->commit);
  g_clear_pointer(&self->sheets, g_ptr_array_unref);
  set_refusal(self, NULL);
  self->is_showing = TRUE;
  if (!g_str_equal(typed, text))
    g_object_set(self->text, "text", text, NULL);
  self->is_showing = FALSE;
}

void mw_typing_show(MwTyping *self, const char *text) {
  gboolean has_moved_on =
      self->sheets &&
      !mw_sheets_equal(self->sheets, mw_workspace_get_selection(workspace_of(self->field)));
  if (self->sheets && !has_moved_on && g_strcmp0(text, self->shown) == 0)
    return;
  if (has_moved_on && self->refusal)
    mw_window_show_toast(MW_WINDOW(gtk_widget_get_root(self->field)), mw_toast_new(self->refusal));
  mw_set_text(&self->shown, text);
  mw_typing_revert(self);
}

static void commit(gpointer data) {
  MwTyping *self = data;
  g_autoptr(GPtrArray) sheets = g_steal_pointer(&self->sheets);
  g_autofree char *text = read_text(self);
  g_autoptr(GError) error = NULL;
  MwBatch batch = {mw_workspace_get_document(workspace_of(self->field)), sheets};
  /* Another pack may have taken their place. */
  if (sheets->len == 0 || mw_document_find(batch.document, sheets->pdata[0]) == G_MAXUINT)
    return;
  if (!self->use.commit(self->use.owner, batch, text, &error)) {
    self->sheets = g_steal_pointer(&sheets);
    mw_typing_refuse(self, error);
  } else if (!self->use.is_live) {
    /* It may have been tidied into what the levels had already, which nobody announces. */
    mw_typing_revert(self);
  }
}

static void finish(MwTyping *self) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(self->field));
  mw_postponed_drop(&self->commit);
  if (self->sheets && !self->refusal && window && !gtk_widget_in_destruction(window))
    commit(self);
}

static void on_typed(MwTyping *self) {
  if (self->is_showing)
    return;
  MwWorkspace *workspace = workspace_of(self->field);
  if (!self->hears_flush)
    mw_listen(workspace, "flush", finish, self);
  self->hears_flush = TRUE;
  set_refusal(self, NULL);
  if (!self->sheets)
    self->sheets = g_ptr_array_ref((GPtrArray *)mw_workspace_get_selection(workspace));
  if (self->use.is_live)
    mw_postponed_request(&self->commit, self->sheets->len);
}

static gboolean on_key(MwTyping *self, guint key) {
  if (key != GDK_KEY_Escape || !self->sheets || (self->use.is_live && !self->refusal))
    return GDK_EVENT_PROPAGATE;
  mw_typing_revert(self);
  return GDK_EVENT_STOP;
}

MwTyping *mw_typing_add(gpointer field, MwTypingUse use) {
  MwTyping *self = g_object_new(MW_TYPE_TYPING, NULL);
  self->field = field;
  self->text = GTK_IS_TEXT_VIEW(field) ? (gpointer)gtk_text_view_get_buffer(field) : field;
  self->use = use;
  g_object_set_data_full(field, "mw-typing", self, g_object_unref);
  /* Ctrl+Z is the document's. */
  g_object_set(self->text, "enable-undo", FALSE, NULL);
  mw_listen(self->text, "changed", on_typed, self);
  if (GTK_IS_ENTRY(field))
    mw_listen(field, "activate", finish, self);

  GtkEventController *focus = gtk_event_controller_focus_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  mw_listen(focus, "leave", finish, self);
  mw_listen(keys, "key-pressed", on_key, self);
  gtk_widget_add_controller(use.scope ? use.scope : field, focus);
  gtk_widget_add_controller(field, keys);
  return self;
}

static void mw_typing_finalize(GObject *object) {
  MwTyping *self = MW_TYPING(object);
  mw_postponed_drop(&self->commit);
  g_clear_pointer(&self->sheets, g_ptr_array_unref);
  g_free(self->shown);
  g_free(self->refusal);
  G_OBJECT_CLASS(mw_typing_parent_class)->finalize(object);
}

static void mw_typing_class_init(MwTypingClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_typing_finalize;
}

static void mw_typing_init(MwTyping *self) {
  self->commit = (MwPostponed){commit, self};
}
