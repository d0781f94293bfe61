/* The writing half of files.h. */

#include "pack/files.h"
#include "pack/folder.h"
#include "pack/pack-file.h"
#include "pack/replace.h"

#include <glib/gi18n.h>

/* The reader alone knows what a pack may hold, so it is asked. */
static gboolean can_be_reopened(GFile *file, GBytes *bytes, GError **error) {
  g_autoptr(MwSource) source = mw_source_new(file, bytes, error);
  return source && mw_pack_can_be_read(source, error);
}

static GBytes *print_for_saving(const MwPack *pack, GFile *file, GError **error) {
  g_autoptr(GBytes) bytes = mw_pack_print_for(pack, file);
  return can_be_reopened(file, bytes, error) ? g_steal_pointer(&bytes) : NULL;
}

gboolean mw_save(const MwPack *pack, GFile *file, GError **error) {
  g_autoptr(GBytes) bytes = print_for_saving(pack, file, error);
  return bytes && mw_replace_file(file, bytes, MW_FOLLOW_LINKS, error);
}

static gboolean spares_changes(GFile *file, const MwTies *ties, const char *expendable,
                               GError **error) {
  g_autofree char *found = mw_fingerprint_file(file);
  if (!found || g_strcmp0(found, ties->fingerprint) == 0 || g_strcmp0(found, expendable) == 0)
    return TRUE;
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                      _("Another program has changed the file."));
  mw_prefix_error_with_file(error, file);
  return FALSE;
}

gboolean mw_save_tied(const MwPack *pack, GFile *file, MwTies *ties, const char *expendable,
                      GError **error) {
  g_autoptr(GBytes) bytes = print_for_saving(pack, file, error);
  if (!bytes)
    return FALSE;
  /* Printing takes a while, so the disk is looked at only now. */
  gboolean is_own = ties->file && mw_is_same_file(ties->file, file);
  gboolean may_write = is_own ? spares_changes(file, ties, expendable, error)
                              : mw_spares_sources(file, ties->sources, error);
  if (!may_write || !mw_replace_file_durably(file, bytes, error))
    return FALSE;
  g_autofree char *fingerprint = mw_fingerprint_bytes(bytes);
  mw_ties_set_file(ties, file, fingerprint, FALSE);
  return TRUE;
}

gboolean mw_spares_sources(GFile *file, const GPtrArray *sources, GError **error) {
  for (guint i = 0; i < sources->len; i++) {
    if (mw_is_same_file(file, sources->pdata[i])) {
      g_set_error_literal(error, MW_PACK_ERROR, MW_PACK_ERROR_USAGE,
                          _("This is one of the imported files, and is left as it is. Give the "
                            "pack another name."));
      mw_prefix_error_with_file(error, file);
      return FALSE;
    }
  }
  return TRUE;
}
