#include "pack/origins.h"

#include "pack/folder.h"

MwCauses *mw_loaded_differences(const MwLoaded *loaded) {
  MwCauses *causes = mw_causes_new();
  for (guint i = 0; i < loaded->origins->len; i++) {
    const MwOrigin *origin = loaded->origins->pdata[i];
    mw_causes_add_all(causes, origin->differences, mw_pack_entry(loaded->pack, i)->id);
  }
  return causes;
}

gboolean mw_loaded_came_from(const MwLoaded *loaded, GFile *file) {
  for (guint i = 0; i < loaded->origins->len; i++) {
    const MwOrigin *origin = loaded->origins->pdata[i];
    g_autoptr(GFile) source = g_file_parse_name(origin->source);
    if (mw_is_same_file(file, source))
      return TRUE;
  }
  return FALSE;
}
