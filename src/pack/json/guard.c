#include "pack/json/guard.h"

#include "pack/json/scanner.h"

#include <glib/gi18n.h>

#define LEVELS_KEY "\"levels\""

typedef struct {
  MwScanner scanner;
  GPtrArray *levels; /* NULL while the text is only being checked */
  int depth;
  int n_values, n_levels;
  gboolean in_levels; /* the root's current key is "levels" */
} Guard;

static gboolean copy_value(Guard *guard);

/* For the string just copied, which began at `start`. */
static gboolean claim_key(Guard *guard, const char *start, GHashTable *keys) {
  char *key = g_strdup(guard->scanner.string->str);
  if (!g_hash_table_add(keys, key))
    return mw_scanner_refuse(&guard->scanner, MW_PACK_ERROR_SYNTAX, start,
                             _("The key “%s” is given twice."), key);
  if (guard->depth == 1)
    guard->in_levels = mw_json_word_is(key, "levels");
  return TRUE;
}

static gboolean copy_member(Guard *guard, GHashTable *keys) {
  const char *start = guard->scanner.at;
  if (*start != '"')
    return mw_scanner_refuse_syntax(&guard->scanner, start,
                                    _("A key in straight double quotation marks belongs here."));
  if (!mw_scanner_copy_string(&guard->scanner) || (keys && !claim_key(guard, start, keys)))
    return FALSE;
  /* The check goes by the usual spelling. The copy counts the levels again, under any. */
  if (!keys && guard->depth == 1)
    guard->in_levels = strncmp(start, LEVELS_KEY, strlen(LEVELS_KEY)) == 0;
  if (mw_scanner_peek(&guard->scanner) != ':')
    return mw_scanner_refuse_syntax(&guard->scanner, guard->scanner.at,
                                    _("A colon belongs here, after the key."));
  mw_scanner_copy_bytes(&guard->scanner, 1);
  return copy_value(guard);
}

static gboolean copy_element(Guard *guard) {
  if (!guard->in_levels || guard->depth != 2)
    return copy_value(guard);
  if (++guard->n_levels > MW_MAX_LEVELS)
    return mw_scanner_refuse(&guard->scanner, MW_PACK_ERROR_TOO_LARGE, guard->scanner.at,
                             _("The number of levels is over the limit of %d."), MW_MAX_LEVELS);
  if (!guard->scanner.strict)
    return copy_value(guard);
  gsize start = guard->scanner.strict->len;
  if (!copy_value(guard))
    return FALSE;
  g_ptr_array_add(guard->levels, g_strdup(guard->scanner.strict->str + start));
  g_string_append(g_string_truncate(guard->scanner.strict, start), "null");
  return TRUE;
}

/* Copies an object or an array. `keys`, which may be NULL, collects an object's. */
static gboolean copy_container(Guard *guard, GHashTable *keys) {
  if (++guard->depth > MW_JSON_MAX_DEPTH)
    return mw_scanner_refuse(&guard->scanner, MW_PACK_ERROR_TOO_LARGE, guard->scanner.at,
                             _("Brackets are nested deeper than the limit of %d."),
                             MW_JSON_MAX_DEPTH);
  gboolean is_object = *guard->scanner.at == '{';
  char closer = is_object ? '}' : ']';
  mw_scanner_copy_bytes(&guard->scanner, 1);
  for (int index = 0; mw_scanner_peek(&guard->scanner) != closer; index++) {
    if (index > 0 && guard->scanner.strict)
      g_string_append_c(guard->scanner.strict, ',');
    if (!(is_object ? copy_member(guard, keys) : copy_element(guard)))
      return FALSE;
    if (mw_scanner_peek(&guard->scanner) == ',')
      guard->scanner.at++;
    else if (*guard->scanner.at != closer)
      return mw_scanner_refuse_syntax(&guard->scanner, guard->scanner.at,
                                      is_object ? _("A comma or a closing “}” belongs here.")
                                                : _("A comma or a closing “]” belongs here."));
  }
  mw_scanner_copy_bytes(&guard->scanner, 1);
  guard->depth--;
  return TRUE;
}

static gboolean copy_object(Guard *guard) {
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return copy_container(guard, keys);
}

static gboolean copy_value(Guard *guard) {
  char first = mw_scanner_peek(&guard->scanner);
  if (++guard->n_values > MW_JSON_MAX_VALUES)
    return mw_scanner_refuse(&guard->scanner, MW_PACK_ERROR_TOO_LARGE, guard->scanner.at,
                             _("The number of values is over the limit of %d."),
                             MW_JSON_MAX_VALUES);
  if (first == '{' && guard->scanner.strict)
    return copy_object(guard);
  if (first == '{' || first == '[')
    return copy_container(guard, NULL);
  return mw_scanner_copy_scalar(&guard->scanner);
}

static gboolean copy_document(Guard *guard) {
  if (!copy_value(guard))
    return FALSE;
  return mw_scanner_peek(&guard->scanner) == '\0' ||
         mw_scanner_refuse_syntax(&guard->scanner, guard->scanner.at,
                                  _("Nothing may follow the last closing bracket."));
}

gboolean mw_json_begins_object(const char *text) {
  return mw_scanner_peek(&(MwScanner){text, text}) == '{';
}

gboolean mw_json_word_is(const char *written, const char *word) {
  while (g_ascii_isspace(*written))
    written++;
  for (; *word; word++, written++)
    if (g_ascii_tolower(*written) != g_ascii_tolower(*word))
      return FALSE;
  return written[strspn(written, MW_JSON_SPACES)] == '\0';
}

/* A file that is cut short or too large is refused before any time goes into copying it. */
gboolean mw_json_parse(const char *text, MwJson *json, GError **error) {
  if (!copy_document(&(Guard){{text, text, .error = error}}))
    return FALSE;
  g_autoptr(GString) strict = g_string_new(NULL);
  g_autoptr(GString) string = g_string_new(NULL);
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(g_free);
  Guard guard = {{text, text, strict, string, .error = error}, levels};
  if (!copy_document(&guard))
    return FALSE;
  *json = (MwJson){json_from_string(strict->str, error), g_steal_pointer(&levels),
                   guard.scanner.had_comments};
  return json->root != NULL;
}

void mw_json_clear(MwJson *json) {
  g_clear_pointer(&json->root, json_node_unref);
  g_clear_pointer(&json->levels, g_ptr_array_unref);
}
