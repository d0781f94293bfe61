#include "pack/causes.h"

#include "phrases.h"

#include <glib/gi18n.h>

void mw_note(GPtrArray *messages, const char *message) {
  if (!g_ptr_array_find_with_equal_func(messages, message, g_str_equal, NULL))
    g_ptr_array_add(messages, g_strdup(message));
}

static void free_cause(gpointer data) {
  MwCause *cause = data;
  g_free(cause->message);
  g_ptr_array_unref(cause->levels);
  g_free(cause);
}

MwCauses *mw_causes_new(void) {
  MwCauses *causes = g_new(MwCauses, 1);
  *causes = (MwCauses){g_ptr_array_new_with_free_func(free_cause),
                       g_hash_table_new(g_str_hash, g_str_equal)};
  return causes;
}

void mw_causes_free(MwCauses *causes) {
  g_hash_table_unref(causes->by_message);
  g_ptr_array_unref(causes->list);
  g_free(causes);
}

void mw_causes_add(MwCauses *causes, const char *message, const char *id) {
  MwCause *cause = g_hash_table_lookup(causes->by_message, message);
  if (!cause) {
    cause = g_new(MwCause, 1);
    *cause = (MwCause){g_strdup(message), g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(causes->list, cause);
    g_hash_table_insert(causes->by_message, cause->message, cause);
  }
  guint count = cause->levels->len;
  if (count == 0 || !g_str_equal(cause->levels->pdata[count - 1], id))
    g_ptr_array_add(cause->levels, g_strdup(id));
}

void mw_causes_add_all(MwCauses *causes, const GPtrArray *messages, const char *id) {
  for (guint i = 0; i < messages->len; i++)
    mw_causes_add(causes, messages->pdata[i], id);
}

char *mw_cause_describe_levels(const MwCause *cause, guint n_levels) {
  enum { MOST_NAMED = 12 };
  guint count = cause->levels->len;
  if (count == n_levels && count > 1)
    return g_strdup_printf(ngettext("All %u level", "All %u levels", count), count);
  g_autoptr(GString) ids = g_string_new(NULL);
  for (guint i = 0; i < MIN(count, MOST_NAMED); i++)
    mw_append_listed(ids, cause->levels->pdata[i]);
  if (count > MOST_NAMED)
    g_string_append(ids, "…");
  return g_strdup_printf(ngettext("%u level: %s", "%u levels: %s", count), count, ids->str);
}
