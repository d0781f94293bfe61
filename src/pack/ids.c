#include "pack/ids.h"

#include "pack/entry.h"
#include "pack/error.h"

#include <glib/gi18n.h>

#define ID_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_-"

/* An export's list of levels has this name. */
#define RESERVED_ID "index"

gboolean mw_id_is_valid(const char *id) {
  gsize length = strlen(id);
  return g_ascii_isalnum(id[0]) && length <= MW_MAX_ID_LENGTH &&
         strspn(id, ID_CHARACTERS) == length && !g_str_equal(id, RESERVED_ID);
}

gboolean mw_check_id(const char *id, GError **error) {
  if (mw_id_is_valid(id))
    return TRUE;
  g_set_error(error, MW_PACK_ERROR, MW_PACK_ERROR_INVALID,
              _("“%s” cannot be an id. An id has up to 64 of a-z, 0-9, “-” and “_”, begins with "
                "a letter or a digit, and is not “index”."),
              id);
  return FALSE;
}

/* Each id maps to the last number tried after it, so that many namesakes take linear time. */
gboolean mw_ids_claim(MwIds *ids, const char *id) {
  return !g_hash_table_contains(ids, id) &&
         g_hash_table_insert(ids, g_strdup(id), GUINT_TO_POINTER(1));
}

MwIds *mw_ids_new(const GPtrArray *entries) {
  MwIds *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  mw_ids_claim(ids, RESERVED_ID);
  for (guint i = 0; entries && i < entries->len; i++)
    mw_ids_claim(ids, ((const MwEntry *)g_ptr_array_index(entries, i))->id);
  return ids;
}

guint mw_ids_count(MwIds *ids) {
  return g_hash_table_size(ids) - 1; /* for the reserved one */
}

/* "Crème Brûlée!" gives "creme-brulee". */
static char *stem_for(const char *text, guint position) {
  if (mw_id_is_valid(text))
    return g_strdup(text);
  g_autofree char *ascii = g_str_to_ascii(text, "C");
  g_autoptr(GString) stem = g_string_new(NULL);
  for (const char *c = ascii; *c; c++) {
    if (!g_ascii_isalnum(*c))
      continue;
    if (stem->len > 0 && !g_ascii_isalnum(c[-1]))
      g_string_append_c(stem, c[-1] == '_' ? '_' : '-');
    g_string_append_c(stem, g_ascii_tolower(*c));
  }
  if (stem->len == 0)
    return g_strdup_printf("level-%u", position + 1);
  return g_strndup(stem->str, MW_MAX_ID_LENGTH);
}

static char *numbered(const char *stem, guint number) {
  g_autofree char *suffix = g_strdup_printf("-%u", number);
  return g_strdup_printf("%.*s%s", (int)(MW_MAX_ID_LENGTH - strlen(suffix)), stem, suffix);
}

char *mw_ids_make(MwIds *ids, const char *text, guint position) {
  char *stem = stem_for(text, position);
  if (mw_ids_claim(ids, stem))
    return stem;
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(ids, stem));
  char *id = NULL;
  do {
    g_free(id);
    id = numbered(stem, ++number);
  } while (!mw_ids_claim(ids, id));
  g_hash_table_insert(ids, stem, GUINT_TO_POINTER(number));
  return id;
}
