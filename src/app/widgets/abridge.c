#include "app/widgets/abridge.h"

#include "pack/numbering.h"
#include "phrases.h"

enum { MOST_BYTES = 240 };

/* How long the name is without its last number. */
static size_t stem_length(const char *name) {
  size_t length = strlen(name);
  while (length > 0 && g_ascii_isdigit(name[length - 1]))
    length--;
  return length;
}

static gboolean are_of_a_series(const char *a, const char *b) {
  return mw_number_in_title(a) >= 0 && mw_number_in_title(b) >= 0 &&
         stem_length(a) == stem_length(b) && strncmp(a, b, stem_length(a)) == 0;
}

static gboolean follows(const char *name, const char *before) {
  return are_of_a_series(name, before) &&
         mw_number_in_title(name) == mw_number_in_title(before) + 1;
}

char *mw_abridge(const GPtrArray *names) {
  const char *const *name = (const char *const *)names->pdata;
  GString *text = g_string_new(NULL);
  guint i = 0;
  for (; i < names->len && text->len < MOST_BYTES; i++) {
    size_t stem = stem_length(name[i]);
    gboolean goes_on = i > 0 && are_of_a_series(name[i], name[i - 1]);
    mw_append_listed(text, goes_on ? name[i] + stem : name[i]);
    guint first = i;
    while (i + 1 < names->len && follows(name[i + 1], name[i]))
      i++;
    if (i > first)
      g_string_append_printf(text, "–%s", name[i] + stem);
  }
  if (i < names->len)
    g_string_append(text, "…");
  return g_strdelimit(g_string_free(text, FALSE), "\n\r\t", ' ');
}
