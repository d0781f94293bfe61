/* The one way to json-glib's parser.
 *
 * Left alone, json-glib refuses what people write by hand (comments, trailing commas), accepts what
 * they did not mean (a key twice, 010, 1e999, a second document), overflows its stack on deep
 * nesting, and differs in all this from version to version. So the text is checked first, and the
 * parser sees only a strict copy of bounded size. */
#pragma once

#include <json-glib/json-glib.h>

#define MW_JSON_SPACES " \t\r\n"

/* Web pages and chats put it in place of a space, above all in a run of them. */
#define MW_NO_BREAK_SPACE "\xc2\xa0"

enum {
  MW_JSON_MAX_DEPTH = 32,
  MW_JSON_MAX_VALUES = 8000000, /* more than any pack has; each costs json-glib about 100 bytes */
  MW_MAX_LEVELS = 50000,        /* in the list that the root calls "levels" */
};

/* Whether an opening brace is the first thing after spaces and comments. */
gboolean mw_json_begins_object(const char *text);

/* A parsed file. A tree takes ten times the memory of its text, so the elements of the root's
 * "levels" are null in it, and are parsed one at a time. */
typedef struct {
  JsonNode *root;
  GPtrArray *levels; /* the strict text of each */
  gboolean had_comments;
} MwJson;

/* `text` is valid UTF-8. An error begins with the line and column. */
gboolean mw_json_parse(const char *text, MwJson *json, GError **error);
void mw_json_clear(MwJson *json);

/* Whether a key or a value is this word, whatever its case and the spaces around it. */
gboolean mw_json_word_is(const char *written, const char *word);
