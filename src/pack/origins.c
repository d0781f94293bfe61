#include "pack/origins.h"

#include "pack/folder.h"

GStrv mw_loaded_differences(const MwLoaded *loaded) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GStrvBuilder) differences = g_strv_builder_new();
  for (guint i = 0; i < loaded->origins->len; i++) {
    const MwOrigin *origin = loaded->origins->pdata[i];
    for (guint j = 0; j < origin->differences->len; j++)
      if (g_hash_table_add(seen, origin->differences->pdata[j]))
        g_strv_builder_add(differences, origin->differences->pdata[j]);
  }
  return g_strv_builder_end(differences);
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
