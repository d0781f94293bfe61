/* The punctuation that joins translated phrases, which differs by language. */
#pragma once

#include <glib/gi18n.h>
#include <string.h>

static inline const char *mw_list_separator(void) {
  /* Translators: what stands between the items of a list. */
  return C_("list", ", ");
}

static inline char *mw_join_sentences(const char *first, const char *second) {
  /* Translators: two sentences, one after the other. */
  return g_strdup_printf(C_("sentences", "%s %s"), first, second);
}

static inline void mw_append_listed(GString *list, const char *item) {
  g_string_append_printf(list, "%s%s", list->len > 0 ? mw_list_separator() : "", item);
}

/* What follows the first colon in a library's message, which Chinese writes at full width. NULL if
 * there is none. */
static inline const char *mw_after_colon(const char *message) {
  static const char *const colons[] = {": ", "："};
  for (const char *c = message; *c; c++)
    for (gsize i = 0; i < G_N_ELEMENTS(colons); i++)
      if (g_str_has_prefix(c, colons[i]))
        return c + strlen(colons[i]) + strspn(c + strlen(colons[i]), " ");
  return NULL;
}
