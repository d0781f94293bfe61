/* A document and its file: saving, reloading, and what other programs do to it. */

#include "pack/document-private.h"
#include "pack/edits.h"
#include "pack/files.h"
#include "pack/folder.h"

#include <glib/gi18n.h>

GFile *mw_document_get_file(MwDocument *self) {
  return self->ties->file;
}

const MwTies *mw_document_get_ties(MwDocument *self) {
  return self->ties;
}

gboolean mw_document_is_in(MwDocument *self, GFile *file) {
  return self->ties->file && mw_is_same_file(self->ties->file, file);
}

void mw_document_protect_sources(MwDocument *self, const GPtrArray *sources) {
  mw_ties_add_sources(self->ties, sources);
}

static void mark_saved(MwDocument *self) {
  self->n_saved = self->n_done;
  mw_set_text(&self->found, self->ties->fingerprint);
  self->news = MW_FILE_NO_NEWS;
  self->is_kept = FALSE;
  mw_document_end_gesture(self);
  g_signal_emit_by_name(self, "saved");
  g_signal_emit_by_name(self, "changed");
}

gboolean mw_document_save(MwDocument *self, GFile *file, GError **error) {
  return mw_document_save_over(self, file, NULL, error);
}

gboolean mw_document_save_over(MwDocument *self, GFile *file, const char *expendable,
                               GError **error) {
  if (!mw_save_tied(self->contents.pack, file, self->ties, expendable, error))
    return FALSE;
  self->is_reloaded = FALSE;
  mark_saved(self);
  return TRUE;
}

MwLoaded *mw_document_reload(MwDocument *self, GError **error) {
  g_autoptr(MwTies) fresh = mw_ties_new(NULL);
  g_autoptr(MwLoaded) loaded = mw_load_tied(self->ties->file, fresh, error);
  if (!loaded)
    return NULL;
  if (!loaded->native) {
    g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_NOT_LEVELS,
                        _("The file is no longer a pack."));
    mw_prefix_error_with_file(error, self->ties->file);
    return NULL;
  }
  mw_document_replace(self, g_steal_pointer(&loaded->pack));
  self->is_reloaded = TRUE;
  mw_set_text(&self->other_fingerprint, self->ties->fingerprint);
  mw_ties_set_file(self->ties, fresh->file, fresh->fingerprint, fresh->has_comments);
  mark_saved(self);
  return g_steal_pointer(&loaded);
}

void mw_document_cross_saved_step(MwDocument *self) {
  if (!self->is_reloaded)
    return;
  char *fingerprint = self->ties->fingerprint;
  self->ties->fingerprint = self->other_fingerprint;
  self->other_fingerprint = fingerprint;
}

MwFileNews mw_document_get_file_news(MwDocument *self) {
  return self->news;
}

void mw_document_notice_file(MwDocument *self, const char *fingerprint) {
  if (g_strcmp0(fingerprint, self->found) == 0)
    return;
  gboolean is_as_saved = g_strcmp0(fingerprint, self->ties->fingerprint) == 0;
  mw_set_text(&self->found, fingerprint);
  self->news = is_as_saved ? MW_FILE_NO_NEWS : fingerprint ? MW_FILE_CHANGED : MW_FILE_GONE;
  self->is_kept = self->is_kept && !is_as_saved;
  g_signal_emit_by_name(self, "changed");
}

void mw_document_keep_mine(MwDocument *self) {
  if (self->news == MW_FILE_NO_NEWS)
    return;
  self->news = MW_FILE_NO_NEWS;
  self->is_kept = TRUE;
  g_signal_emit_by_name(self, "changed");
}
