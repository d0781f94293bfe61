/* The writing half of files.h. */

#include "pack/files.h"
#include "pack/formats/format.h"
#include "pack/pack-file.h"
#include "pack/replace.h"

/* The reader alone knows what a pack may hold, so it is asked. */
static gboolean can_be_reopened(GFile *file, GBytes *bytes, GError **error) {
  g_autoptr(MwSource) source = mw_source_new(file, bytes, error);
  g_autoptr(MwLoaded) loaded = source ? mw_format_read(&mw_format_pack, source, error) : NULL;
  return loaded != NULL;
}

gboolean mw_save(const MwPack *pack, GFile *file, GError **error) {
  g_autoptr(GBytes) bytes = mw_pack_print(pack);
  return can_be_reopened(file, bytes, error) &&
         mw_replace_file(file, bytes, MW_FOLLOW_LINKS, error);
}
