#include "pack/files-ties.h"

#include "pack/entry.h"
#include "pack/source.h"

#define UNREADABLE "unreadable"

char *mw_fingerprint_bytes(GBytes *bytes) {
  return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}

static gboolean says_absent(const GError *error) {
  return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

char *mw_fingerprint_file(GFile *file) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE, NULL, &error);
  /* Reading a pipe would wait for ever. */
  if (info && g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
    return NULL;
  g_autoptr(GBytes) bytes = info ? mw_load_bytes(file, &error) : NULL;
  if (bytes)
    return mw_fingerprint_bytes(bytes);
  return says_absent(error) ? NULL : g_strdup(UNREADABLE);
}

MwTies *mw_ties_new(GFile *file) {
  MwTies *ties = g_new0(MwTies, 1);
  g_set_object(&ties->file, file);
  ties->sources = g_ptr_array_new_with_free_func(g_object_unref);
  return ties;
}

MwTies *mw_ties_copy(const MwTies *ties) {
  MwTies *copy = mw_ties_new(NULL);
  mw_ties_set_file(copy, ties->file, ties->fingerprint, ties->has_comments);
  mw_ties_add_sources(copy, ties->sources);
  return copy;
}

void mw_ties_free(MwTies *ties) {
  g_clear_object(&ties->file);
  g_free(ties->fingerprint);
  g_ptr_array_unref(ties->sources);
  g_free(ties);
}

void mw_ties_set_file(MwTies *ties, GFile *file, const char *fingerprint, gboolean has_comments) {
  g_set_object(&ties->file, file);
  mw_set_text(&ties->fingerprint, fingerprint);
  ties->has_comments = has_comments;
}

void mw_ties_add_sources(MwTies *ties, const GPtrArray *sources) {
  for (guint i = 0; i < sources->len; i++)
    g_ptr_array_add(ties->sources, g_object_ref(sources->pdata[i]));
}
