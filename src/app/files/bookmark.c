#include "app/files/bookmark.h"

#include "app/boilerplate.h"
#include "app/files/memory.h"

/* Paging through a pack is not to write the settings for each level. */
enum { DELAY_MS = 1000 };

struct _MwBookmark {
  GObject parent_instance;
  GFile *file;
  char *level;
  guint timer;
};

G_DEFINE_FINAL_TYPE(MwBookmark, mw_bookmark, G_TYPE_OBJECT)

static void on_due(gpointer data) {
  MwBookmark *self = data;
  self->timer = 0;
  mw_remember_level(self->file, self->level);
}

void mw_bookmark_flush(MwBookmark *self) {
  if (!self->timer)
    return;
  g_source_remove(self->timer);
  on_due(self);
}

static void let_go(MwBookmark *self) {
  mw_bookmark_flush(self);
  g_clear_object(&self->file);
  g_clear_pointer(&self->level, g_free);
}

static void follow_level(MwBookmark *self, MwWorkspace *workspace) {
  MwSheet *sheet = mw_workspace_get_sheet(workspace);
  if (!self->file || !sheet || g_strcmp0(self->level, mw_sheet_get_entry(sheet)->id) == 0)
    return;
  mw_set_text(&self->level, mw_sheet_get_entry(sheet)->id);
  if (!self->timer)
    self->timer = g_timeout_add_once(DELAY_MS, on_due, self);
}

static void follow_file(MwBookmark *self, MwWorkspace *workspace) {
  GFile *file = mw_document_get_file(mw_workspace_get_document(workspace));
  if (!file || file == self->file)
    return;
  let_go(self);
  self->file = g_object_ref(file);
  mw_remember_pack(file);
  follow_level(self, workspace);
}

MwBookmark *mw_bookmark_new(MwWorkspace *workspace) {
  MwBookmark *self = g_object_new(MW_TYPE_BOOKMARK, NULL);
  mw_listen(workspace, "document-replaced", let_go, self);
  mw_listen(workspace, "document-changed", follow_file, self);
  mw_listen(workspace, "level-changed", follow_level, self);
  return self;
}

void mw_turn_to_level(MwWorkspace *workspace, const char *id) {
  MwSheet *sheet = mw_document_find_id(mw_workspace_get_document(workspace), id);
  if (sheet)
    mw_workspace_select(workspace, sheet);
}

void mw_turn_to_last_level(MwWorkspace *workspace) {
  GFile *file = mw_document_get_file(mw_workspace_get_document(workspace));
  g_autofree char *id = file ? mw_recall_level(file) : NULL;
  mw_turn_to_level(workspace, id);
}

static void mw_bookmark_finalize(GObject *object) {
  let_go(MW_BOOKMARK(object));
  G_OBJECT_CLASS(mw_bookmark_parent_class)->finalize(object);
}

static void mw_bookmark_class_init(MwBookmarkClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_bookmark_finalize;
}

static void mw_bookmark_init(MwBookmark *self) {}
