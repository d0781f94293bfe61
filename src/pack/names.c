#include "pack/names.h"

/* An accented letter can be typed as one character or as two, and a pasted space may be a no-break
 * one. */
static char *fold(const char *name) {
  g_autofree char *normal = g_utf8_normalize(name, -1, G_NORMALIZE_ALL);
  return g_strstrip(g_utf8_casefold(normal, -1));
}

gboolean mw_names_match(const char *a, const char *b) {
  g_autofree char *folded_a = fold(a);
  g_autofree char *folded_b = fold(b);
  return g_str_equal(folded_a, folded_b);
}

gboolean mw_name_begins_with(const char *name, const char *prefix) {
  g_autofree char *folded_name = fold(name);
  g_autofree char *folded_prefix = fold(prefix);
  return g_str_has_prefix(folded_name, folded_prefix);
}
