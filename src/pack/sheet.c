#include "pack/sheet.h"

struct _MwSheet {
  GObject parent_instance;
  MwEntry *entry;
  guint position;
};

G_DEFINE_FINAL_TYPE(MwSheet, mw_sheet, G_TYPE_OBJECT)

static guint changed_signal;

static void mw_sheet_finalize(GObject *object) {
  g_clear_pointer(&MW_SHEET(object)->entry, mw_entry_unref);
  G_OBJECT_CLASS(mw_sheet_parent_class)->finalize(object);
}

static void mw_sheet_class_init(MwSheetClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_sheet_finalize;
  changed_signal = g_signal_new("changed", MW_TYPE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void mw_sheet_init(MwSheet *self) {
  self->position = MW_NOWHERE;
}

MwSheet *mw_sheet_new(MwEntry *entry) {
  MwSheet *self = g_object_new(MW_TYPE_SHEET, NULL);
  self->entry = entry;
  return self;
}

GPtrArray *mw_sheets_new(MwSheet *first) {
  GPtrArray *sheets = g_ptr_array_new_with_free_func(g_object_unref);
  if (first)
    g_ptr_array_add(sheets, g_object_ref(first));
  return sheets;
}

gboolean mw_sheets_equal(const GPtrArray *a, const GPtrArray *b) {
  return a->len == b->len &&
         (a->len == 0 || memcmp(a->pdata, b->pdata, a->len * sizeof(gpointer)) == 0);
}

const MwEntry *mw_sheet_get_entry(MwSheet *self) {
  return self->entry;
}

void mw_sheet_set_entry(MwSheet *self, MwEntry *entry) {
  mw_entry_unref(self->entry);
  self->entry = entry;
}

void mw_sheet_announce(MwSheet *self) {
  g_signal_emit(self, changed_signal, 0);
}

guint mw_sheet_get_position(MwSheet *self) {
  return self->position;
}

void mw_sheet_set_position(MwSheet *self, guint position) {
  self->position = position;
}
