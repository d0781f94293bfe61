#include "pack/json/guard.h"

#include "pack/error.h"
#include "pack/json/printer.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEVELS_KEY "\"levels\""

typedef struct {
  const char *text;
  const char *at;
  /* These three are NULL while the text is only being checked. */
  GString *strict; /* the copy for json-glib */
  GString *string; /* the last string, without its escapes */
  GPtrArray *levels;

  int depth;
  int n_values, n_levels;
  gboolean in_levels; /* the root's current key is "levels" */
  gboolean had_comments;
  GError **error;
} Guard;

static gboolean copy_value(Guard *guard);

G_GNUC_PRINTF(4, 5)
static gboolean refuse(Guard *guard, MwPackError code, const char *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  mw_set_error_at(guard->error, code, guard->text, at, cause);
  return FALSE;
}

static gboolean refuse_syntax(Guard *guard, const char *at, const char *cause) {
  if (*at == '\0')
    cause = _("The file ends too early. It may be cut short, or lack a closing bracket.");
  else if (strncmp(at, "/*", 2) == 0)
    cause = _("This comment is never closed.");
  else if (strncmp(at, "<<<<<<<", 7) == 0)
    cause = _("A merge has left a conflict here. Resolve it in a text editor first.");
  return refuse(guard, MW_PACK_ERROR_SYNTAX, at, "%s", cause);
}

/* NULL unless a whole comment starts here. */
static const char *end_of_comment(const char *at) {
  if (at[0] == '/' && at[1] == '/')
    return at + strcspn(at, "\r\n");
  const char *close = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
  return close ? close + 2 : NULL;
}

/* Moves past spaces and comments, and returns the character there. */
static char peek(Guard *guard) {
  for (;;) {
    if (*guard->at > '/')
      return *guard->at;
    guard->at += strspn(guard->at, MW_JSON_SPACES);
    const char *end = end_of_comment(guard->at);
    if (!end)
      return *guard->at;
    guard->at = end;
    guard->had_comments = TRUE;
  }
}

static void append(GString *copy, const char *bytes, gsize count) {
  if (copy)
    g_string_append_len(copy, bytes, count);
}

static void copy_bytes(Guard *guard, gsize count) {
  append(guard->strict, guard->at, count);
  guard->at += count;
}

/* Reads one \uXXXX. Gives 0 for anything else, which is as unusable as \u0000. */
static gunichar read_code_unit(Guard *guard) {
  const char *at = guard->at;
  if (at[0] != '\\' || at[1] != 'u')
    return 0;
  gunichar unit = 0;
  for (at += 2; at < guard->at + 6; at++) {
    if (!g_ascii_isxdigit(*at))
      return 0;
    unit = unit * 16 + g_ascii_xdigit_value(*at);
  }
  guard->at = at;
  return unit;
}

/* One escape, or the two of a surrogate pair. Gives 0 for half a pair. */
static gunichar read_character(Guard *guard) {
  enum { HIGH = 0xd800, LOW = 0xdc00, SPAN = 0x400, FIRST_PAIRED = 0x10000 };
  gunichar first = read_code_unit(guard);
  if (first < HIGH || first >= LOW + SPAN)
    return first;
  gunichar second = read_code_unit(guard);
  if (first >= LOW || second < LOW || second >= LOW + SPAN)
    return 0;
  return FIRST_PAIRED + (first - HIGH) * SPAN + (second - LOW);
}

static gboolean read_unicode_escape(Guard *guard) {
  const char *start = guard->at;
  gunichar character = read_character(guard);
  if (character == 0)
    return refuse_syntax(guard, start, _("This \\u escape is not a character that text can hold."));
  if (guard->string)
    g_string_append_unichar(guard->string, character);
  return TRUE;
}

static gboolean read_escape(Guard *guard) {
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  if (guard->at[1] == 'u')
    return read_unicode_escape(guard);
  const char *letter = guard->at[1] ? strchr(letters, guard->at[1]) : NULL;
  if (!letter)
    return refuse_syntax(guard, guard->at, _("A backslash in text must be written twice: \\\\."));
  append(guard->string, &meanings[letter - letters], 1);
  guard->at += 2;
  return TRUE;
}

static gboolean read_string(Guard *guard) {
  const char *start = guard->at++;
  for (;;) {
    gsize plain = *guard->at == '\\' ? 0 : strcspn(guard->at, "\"\\\r\n");
    append(guard->string, guard->at, plain);
    guard->at += plain;
    if (*guard->at != '\\')
      break;
    if (!read_escape(guard))
      return FALSE;
  }
  if (*guard->at != '"')
    return refuse_syntax(guard, *guard->at ? start : guard->at,
                         _("This text has no closing quotation mark on its line."));
  guard->at++;
  return TRUE;
}

static gboolean copy_string(Guard *guard) {
  if (!guard->strict)
    return read_string(guard);
  g_string_truncate(guard->string, 0);
  if (!read_string(guard))
    return FALSE;
  mw_json_append_string(guard->strict, guard->string->str);
  return TRUE;
}

/* These two pass NULL on, for a number that has gone wrong already. */
static const char *skip_digits(const char *at) {
  return at && g_ascii_isdigit(*at) ? at + strspn(at, G_CSET_DIGITS) : NULL;
}

static const char *skip_fraction_and_exponent(const char *at) {
  if (at && *at == '.')
    at = skip_digits(at + 1);
  if (at && g_ascii_tolower(*at) == 'e')
    at = skip_digits(at + (at[1] == '+' || at[1] == '-' ? 2 : 1));
  return at;
}

static gboolean number_fits(const char *start, const char *end, gboolean whole) {
  g_autofree char *number = g_strndup(start, end - start);
  if (whole)
    return g_ascii_string_to_signed(number, 10, -G_MAXINT64, G_MAXINT64, NULL, NULL);
  return isfinite(g_ascii_strtod(number, NULL));
}

static gboolean copy_number(Guard *guard) {
  const char *start = guard->at;
  const char *digits = *start == '-' ? start + 1 : start;
  const char *whole_end = skip_digits(digits);
  const char *end = skip_fraction_and_exponent(whole_end);
  if (!end || g_ascii_isalpha(*end) || *end == '.')
    return refuse_syntax(guard, start, _("This is not a number."));
  if (digits[0] == '0' && g_ascii_isdigit(digits[1]))
    return refuse_syntax(guard, start, _("A number cannot begin with a needless zero."));
  if (guard->strict && !number_fits(start, end, end == whole_end))
    return refuse_syntax(guard, start, _("This number is too large."));
  copy_bytes(guard, end - start);
  return TRUE;
}

static gboolean copy_word(Guard *guard) {
  static const char *const words[] = {"true", "false", "null"};
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
    gsize length = strlen(words[i]);
    if (strncmp(guard->at, words[i], length) == 0 && !g_ascii_isalnum(guard->at[length])) {
      copy_bytes(guard, length);
      return TRUE;
    }
  }
  return refuse_syntax(guard, guard->at,
                       _("A value belongs here. Text needs straight double quotation marks."));
}

/* For the string just copied, which began at `start`. */
static gboolean claim_key(Guard *guard, const char *start, GHashTable *keys) {
  char *key = g_strdup(guard->string->str);
  if (!g_hash_table_add(keys, key))
    return refuse(guard, MW_PACK_ERROR_SYNTAX, start, _("The key “%s” is given twice."), key);
  if (guard->depth == 1)
    guard->in_levels = mw_json_word_is(key, "levels");
  return TRUE;
}

static gboolean copy_member(Guard *guard, GHashTable *keys) {
  const char *start = guard->at;
  if (*start != '"')
    return refuse_syntax(guard, start, _("A key in straight double quotation marks belongs here."));
  if (!copy_string(guard) || (keys && !claim_key(guard, start, keys)))
    return FALSE;
  /* The check goes by the usual spelling. The copy counts the levels again, under any. */
  if (!keys && guard->depth == 1)
    guard->in_levels = strncmp(start, LEVELS_KEY, strlen(LEVELS_KEY)) == 0;
  if (peek(guard) != ':')
    return refuse_syntax(guard, guard->at, _("A colon belongs here, after the key."));
  copy_bytes(guard, 1);
  return copy_value(guard);
}

static gboolean copy_element(Guard *guard) {
  if (!guard->in_levels || guard->depth != 2)
    return copy_value(guard);
  if (++guard->n_levels > MW_MAX_LEVELS)
    return refuse(guard, MW_PACK_ERROR_TOO_LARGE, guard->at,
                  _("The number of levels is over the limit of %d."), MW_MAX_LEVELS);
  if (!guard->strict)
    return copy_value(guard);
  gsize start = guard->strict->len;
  if (!copy_value(guard))
    return FALSE;
  g_ptr_array_add(guard->levels, g_strdup(guard->strict->str + start));
  g_string_append(g_string_truncate(guard->strict, start), "null");
  return TRUE;
}

/* Copies an object or an array. `keys`, which may be NULL, collects an object's. */
static gboolean copy_container(Guard *guard, GHashTable *keys) {
  if (++guard->depth > MW_JSON_MAX_DEPTH)
    return refuse(guard, MW_PACK_ERROR_TOO_LARGE, guard->at,
                  _("Brackets are nested deeper than the limit of %d."), MW_JSON_MAX_DEPTH);
  gboolean is_object = *guard->at == '{';
  char closer = is_object ? '}' : ']';
  copy_bytes(guard, 1);
  for (int index = 0; peek(guard) != closer; index++) {
    if (index > 0)
      append(guard->strict, ",", 1);
    if (!(is_object ? copy_member(guard, keys) : copy_element(guard)))
      return FALSE;
    if (peek(guard) == ',')
      guard->at++;
    else if (*guard->at != closer)
      return refuse_syntax(guard, guard->at,
                           is_object ? _("A comma or a closing “}” belongs here.")
                                     : _("A comma or a closing “]” belongs here."));
  }
  copy_bytes(guard, 1);
  guard->depth--;
  return TRUE;
}

static gboolean copy_object(Guard *guard) {
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return copy_container(guard, keys);
}

static gboolean copy_value(Guard *guard) {
  char first = peek(guard);
  if (++guard->n_values > MW_JSON_MAX_VALUES)
    return refuse(guard, MW_PACK_ERROR_TOO_LARGE, guard->at,
                  _("The number of values is over the limit of %d."), MW_JSON_MAX_VALUES);
  if (first == '{' && guard->strict)
    return copy_object(guard);
  if (first == '{' || first == '[')
    return copy_container(guard, NULL);
  if (first == '"')
    return copy_string(guard);
  if (first == '-' || g_ascii_isdigit(first))
    return copy_number(guard);
  return copy_word(guard);
}

static gboolean copy_document(Guard *guard) {
  if (!copy_value(guard))
    return FALSE;
  return peek(guard) == '\0' ||
         refuse_syntax(guard, guard->at, _("Nothing may follow the last closing bracket."));
}

gboolean mw_json_begins_object(const char *text) {
  return peek(&(Guard){.text = text, .at = text}) == '{';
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
  if (!copy_document(&(Guard){text, text, .error = error}))
    return FALSE;
  g_autoptr(GString) strict = g_string_new(NULL);
  g_autoptr(GString) string = g_string_new(NULL);
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(g_free);
  Guard guard = {text, text, strict, string, levels, .error = error};
  if (!copy_document(&guard))
    return FALSE;
  *json =
      (MwJson){json_from_string(strict->str, error), g_steal_pointer(&levels), guard.had_comments};
  return json->root != NULL;
}

void mw_json_clear(MwJson *json) {
  g_clear_pointer(&json->root, json_node_unref);
  g_clear_pointer(&json->levels, g_ptr_array_unref);
}
