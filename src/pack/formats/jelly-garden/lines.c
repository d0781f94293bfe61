#include "pack/formats/jelly-garden/lines.h"

#include "pack/json/field.h"

#define LINE_ENDS "\r\n"

/* How many bytes at `text` mean no more than a space. */
static gsize measure_filler(const char *text) {
  if (text[0] == '/' && text[1] == '/')
    return strcspn(text, LINE_ENDS);
  const char *close = text[0] == '/' && text[1] == '*' ? strstr(text + 2, "*/") : NULL;
  if (close)
    return close + 2 - text;
  return strncmp(text, MW_NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
}

char *mw_garden_clean(const char *text, gsize size) {
  char *clean = g_strndup(text, size);
  for (char *at = clean; *at; at++)
    for (gsize i = measure_filler(at); i-- > 0;)
      if (!strchr(LINE_ENDS, at[i]))
        at[i] = ' ';
  return clean;
}

static MwSpan trim(MwSpan span) {
  while (span.start < span.end && g_ascii_isspace(*span.start))
    span.start++;
  while (span.start < span.end && g_ascii_isspace(span.end[-1]))
    span.end--;
  return span;
}

MwSpan mw_garden_take_line(const char **text) {
  while (g_ascii_isspace(**text))
    (*text)++;
  const char *start = *text;
  *text += strcspn(start, LINE_ENDS);
  return trim((MwSpan){start, *text});
}

MwSpan mw_garden_take_word(MwSpan *line, const char *separators) {
  MwSpan word = {line->start, line->start};
  while (word.end < line->end && !strchr(separators, *word.end))
    word.end++;
  *line = trim((MwSpan){word.end + (word.end < line->end), line->end});
  return trim(word);
}

gboolean mw_garden_take_key(MwSpan *line, const char *key) {
  MwSpan rest = *line;
  for (; *key; key++) {
    if (*key == ' ')
      rest = trim(rest);
    else if (mw_span_is_empty(rest) || g_ascii_toupper(*rest.start++) != *key)
      return FALSE;
  }
  if (!mw_span_is_empty(rest) && (g_ascii_isalpha(*rest.start) || *rest.start == '_'))
    return FALSE;
  *line = trim(rest);
  return TRUE;
}

int mw_garden_number(MwSpan word) {
  g_autofree char *text = g_strndup(word.start, word.end - word.start);
  char *point = strchr(text, '.');
  if (point && point[1 + strspn(point + 1, "0")] == '\0' && !mw_may_group_thousands(text))
    *point = '\0';
  gint64 number = -1;
  return g_ascii_string_to_signed(text, 10, 0, G_MAXINT32, &number, NULL) ? (int)number : -1;
}
