#include "pack/document.h"

#include "pack/document-private.h"
#include "pack/sheet.h"

/* As the number of steps at the last save: no undo or redo leads there. */
#define UNREACHABLE G_MAXUINT

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(MwDocument, mw_document, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static guint changed_signal, reveal_signal;

static GType get_item_type(GListModel *model) {
  return MW_TYPE_SHEET;
}

static guint get_n_items(GListModel *model) {
  return mw_document_count_levels(MW_DOCUMENT(model));
}

static gpointer get_item(GListModel *model, guint position) {
  MwSheet *sheet = mw_document_get_sheet(MW_DOCUMENT(model), position);
  return sheet ? g_object_ref(sheet) : NULL;
}

static void list_model_init(GListModelInterface *iface) {
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void mw_document_finalize(GObject *object) {
  MwDocument *self = MW_DOCUMENT(object);
  g_ptr_array_unref(self->steps);
  g_ptr_array_unref(self->contents.sheets);
  g_clear_pointer(&self->contents.pack, mw_pack_free);
  g_clear_pointer(&self->ties, mw_ties_free);
  g_free(self->found);
  g_free(self->other_fingerprint);
  g_free(self->gesture);
  G_OBJECT_CLASS(mw_document_parent_class)->finalize(object);
}

static void mw_document_class_init(MwDocumentClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_document_finalize;
  changed_signal = g_signal_new("changed", MW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  g_signal_new("saved", MW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  reveal_signal = g_signal_new("reveal", MW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void mw_document_init(MwDocument *self) {
  self->contents.sheets = mw_sheets_new(NULL);
  self->contents.model = G_LIST_MODEL(self);
  self->steps = g_ptr_array_new_with_free_func((GDestroyNotify)mw_step_free);
}

MwDocument *mw_document_new(MwPack *pack, GFile *file, gboolean modified) {
  g_autoptr(MwTies) ties = mw_ties_new(file);
  return mw_document_new_tied(pack, ties, modified);
}

MwDocument *mw_document_new_tied(MwPack *pack, const MwTies *ties, gboolean modified) {
  MwDocument *self = g_object_new(MW_TYPE_DOCUMENT, NULL);
  self->contents.pack = pack;
  self->n_saved = modified ? UNREACHABLE : 0;
  self->ties = mw_ties_copy(ties);
  self->found = g_strdup(ties->fingerprint);
  for (guint i = 0; i < pack->entries->len; i++) {
    MwSheet *sheet = mw_sheet_new(mw_entry_ref(mw_pack_entry(pack, i)));
    mw_sheet_set_position(sheet, i);
    g_ptr_array_add(self->contents.sheets, sheet);
  }
  return self;
}

const MwPack *mw_document_get_pack(MwDocument *self) {
  return self->contents.pack;
}

gboolean mw_document_is_modified(MwDocument *self) {
  return self->n_done != self->n_saved || self->is_kept || self->news == MW_FILE_GONE;
}

MwSheet *mw_document_get_sheet(MwDocument *self, guint position) {
  GPtrArray *sheets = self->contents.sheets;
  return position < sheets->len ? sheets->pdata[position] : NULL;
}

guint mw_document_count_levels(MwDocument *self) {
  return self->contents.sheets->len;
}

guint mw_document_find(MwDocument *self, MwSheet *sheet) {
  guint position = sheet ? mw_sheet_get_position(sheet) : MW_NOWHERE;
  return mw_document_get_sheet(self, position) == sheet ? position : MW_NOWHERE;
}

MwSheet *mw_document_find_id(MwDocument *self, const char *id) {
  for (guint i = 0; id && i < self->contents.sheets->len; i++)
    if (g_str_equal(mw_pack_entry(self->contents.pack, i)->id, id))
      return mw_document_get_sheet(self, i);
  return NULL;
}

/* The history */

void mw_document_end_gesture(MwDocument *self) {
  g_clear_pointer(&self->gesture, g_free);
}

static gboolean joins_last_step(MwDocument *self, const MwStep *step, const char *gesture) {
  return gesture && g_strcmp0(gesture, self->gesture) == 0 &&
         mw_step_covers(g_ptr_array_index(self->steps, self->n_done - 1), step);
}

static void record(MwDocument *self, MwStep *step, const char *gesture) {
  if (self->n_saved > self->n_done)
    self->n_saved = UNREACHABLE;
  g_ptr_array_set_size(self->steps, self->n_done++);
  g_ptr_array_add(self->steps, step);
  mw_set_text(&self->gesture, gesture);
}

/* The step is recorded first, so that signal handlers see the history as it will be. */
void mw_document_perform(MwDocument *self, MwStep *step, const char *gesture) {
  gboolean joins = joins_last_step(self, step, gesture);
  if (!joins)
    record(self, step, gesture);
  mw_step_apply(step, &self->contents);
  if (joins)
    mw_step_absorb(g_ptr_array_index(self->steps, self->n_done - 1), step);
  g_signal_emit(self, changed_signal, 0);
}

static void replay(MwDocument *self, guint index) {
  mw_document_end_gesture(self);
  if (index + 1 == self->n_saved)
    mw_document_cross_saved_step(self);
  MwStep *step = g_ptr_array_index(self->steps, index);
  mw_step_apply(step, &self->contents);
  MwChange change = mw_step_describe(step, &self->contents, index == self->n_done);
  g_signal_emit(self, changed_signal, 0);
  g_signal_emit(self, reveal_signal, 0, &change);
  g_ptr_array_unref(change.sheets);
}

guint mw_document_count_steps(MwDocument *self) {
  return self->n_done;
}

gboolean mw_document_can_undo(MwDocument *self) {
  return self->n_done > 0;
}

gboolean mw_document_can_redo(MwDocument *self) {
  return self->n_done < self->steps->len;
}

void mw_document_undo(MwDocument *self) {
  if (mw_document_can_undo(self))
    replay(self, --self->n_done);
}

void mw_document_redo(MwDocument *self) {
  if (mw_document_can_redo(self))
    replay(self, self->n_done++);
}
