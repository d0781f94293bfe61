#include "pack/origins.h"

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

/* The same for every name and link of one file. NULL if there is no such file. */
static char *identity_of(GFile *file) {
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

gboolean mw_loaded_came_from(const MwLoaded *loaded, GFile *file) {
  g_autofree char *wanted = identity_of(file);
  for (guint i = 0; wanted && i < loaded->origins->len; i++) {
    const MwOrigin *origin = loaded->origins->pdata[i];
    g_autoptr(GFile) source = g_file_parse_name(origin->source);
    g_autofree char *identity = identity_of(source);
    if (g_strcmp0(identity, wanted) == 0)
      return TRUE;
  }
  return FALSE;
}
