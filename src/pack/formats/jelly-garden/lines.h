/* The lines and words of a level file, each with its place in the text, for messages. */
#pragma once

#include <glib.h>

typedef struct {
  const char *start, *end;
} MwSpan;

static inline gboolean mw_span_is_empty(MwSpan span) {
  return span.start == span.end;
}

/* A copy of at most `size` bytes, in which comments and no-break spaces have become spaces, byte
 * for byte. A comment that is never closed stays. */
char *mw_garden_clean(const char *text, gsize size);

/* Takes the next line that is not blank off `*text`, without the spaces around it. It is empty at
 * the end of the text. */
MwSpan mw_garden_take_line(const char **text);

/* Takes all before the first of `separators` off a line, and the spaces after that. */
MwSpan mw_garden_take_word(MwSpan *line, const char *separators);

/* Takes these words off a line, whatever their case and the spaces between them, if it begins with
 * them. */
gboolean mw_garden_take_key(MwSpan *line, const char *key);

/* A whole number such as 20 or 20.0, but not 20.000; or else -1. */
int mw_garden_number(MwSpan word);
