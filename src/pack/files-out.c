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

gboolean mw_save(const MwPack *pack, GFile *file, GError **error) {
  g_autoptr(GBytes) bytes = mw_pack_print(pack);
  return can_be_reopened(file, bytes, error) &&
         mw_replace_file(file, bytes, MW_FOLLOW_LINKS, error);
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
