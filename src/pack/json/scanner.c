#include "pack/json/scanner.h"

#include "pack/json/guard.h"
#include "pack/json/printer.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean mw_scanner_refuse(MwScanner *self, MwPackError code, const char *at, const char *format,
                           ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  mw_set_error_at(self->error, code, self->text, at, cause);
  return FALSE;
}

gboolean mw_scanner_refuse_syntax(MwScanner *self, const char *at, const char *cause) {
  if (*at == '\0')
    cause = _("The file ends too early. It may be cut short, or lack a closing bracket.");
  else if (strncmp(at, "/*", 2) == 0)
    cause = _("This comment is never closed.");
  else if (strncmp(at, "<<<<<<<", 7) == 0)
    cause = _("A merge has left a conflict here. Resolve it in a text editor first.");
  return mw_scanner_refuse(self, MW_PACK_ERROR_SYNTAX, at, "%s", cause);
}

/* NULL unless a whole comment starts here. */
static const char *end_of_comment(const char *at) {
  if (at[0] == '/' && at[1] == '/')
    return at + strcspn(at, "\r\n");
  const char *close = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
  return close ? close + 2 : NULL;
}

static const char *skip_spaces(const char *at) {
  at += strspn(at, MW_JSON_SPACES);
  while (strncmp(at, MW_NO_BREAK_SPACE, strlen(MW_NO_BREAK_SPACE)) == 0) {
    at += strlen(MW_NO_BREAK_SPACE);
    at += strspn(at, MW_JSON_SPACES);
  }
  return at;
}

char mw_scanner_peek(MwScanner *self) {
  for (;;) {
    if (*self->at > '/' && *self->at <= '~')
      return *self->at;
    self->at = skip_spaces(self->at);
    const char *end = end_of_comment(self->at);
    if (!end)
      return *self->at;
    self->at = end;
    self->had_comments = TRUE;
  }
}

static void append(GString *copy, const char *bytes, gsize count) {
  if (copy)
    g_string_append_len(copy, bytes, count);
}

void mw_scanner_copy_bytes(MwScanner *self, gsize count) {
  append(self->strict, self->at, count);
  self->at += count;
}

/* Reads one \uXXXX. Gives 0 for anything else, which is as unusable as \u0000. */
static gunichar read_code_unit(MwScanner *self) {
  const char *at = self->at;
  if (at[0] != '\\' || at[1] != 'u')
    return 0;
  gunichar unit = 0;
  for (at += 2; at < self->at + 6; at++) {
    if (!g_ascii_isxdigit(*at))
      return 0;
    unit = unit * 16 + g_ascii_xdigit_value(*at);
  }
  self->at = at;
  return unit;
}

/* One escape, or the two of a surrogate pair. Gives 0 for half a pair. */
static gunichar read_character(MwScanner *self) {
  enum { HIGH = 0xd800, LOW = 0xdc00, SPAN = 0x400, FIRST_PAIRED = 0x10000 };
  gunichar first = read_code_unit(self);
  if (first < HIGH || first >= LOW + SPAN)
    return first;
  gunichar second = read_code_unit(self);
  if (first >= LOW || second < LOW || second >= LOW + SPAN)
    return 0;
  return FIRST_PAIRED + (first - HIGH) * SPAN + (second - LOW);
}

static gboolean read_unicode_escape(MwScanner *self) {
  const char *start = self->at;
  gunichar character = read_character(self);
  if (character == 0)
    return mw_scanner_refuse_syntax(self, start,
                                    _("This \\u escape is not a character that text can hold."));
  if (self->string)
    g_string_append_unichar(self->string, character);
  return TRUE;
}

static gboolean read_escape(MwScanner *self) {
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  if (self->at[1] == 'u')
    return read_unicode_escape(self);
  const char *letter = self->at[1] ? strchr(letters, self->at[1]) : NULL;
  if (!letter)
    return mw_scanner_refuse_syntax(self, self->at,
                                    _("A backslash in text must be written twice: \\\\."));
  append(self->string, &meanings[letter - letters], 1);
  self->at += 2;
  return TRUE;
}

static gboolean read_string(MwScanner *self) {
  const char *start = self->at++;
  for (;;) {
    gsize plain = *self->at == '\\' ? 0 : strcspn(self->at, "\"\\\r\n");
    append(self->string, self->at, plain);
    self->at += plain;
    if (*self->at != '\\')
      break;
    if (!read_escape(self))
      return FALSE;
  }
  if (*self->at != '"')
    return mw_scanner_refuse_syntax(self, *self->at ? start : self->at,
                                    _("This text has no closing quotation mark on its line."));
  self->at++;
  return TRUE;
}

gboolean mw_scanner_copy_string(MwScanner *self) {
  if (!self->strict)
    return read_string(self);
  g_string_truncate(self->string, 0);
  if (!read_string(self))
    return FALSE;
  mw_json_append_string(self->strict, self->string->str);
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

static gboolean copy_number(MwScanner *self) {
  const char *start = self->at;
  const char *digits = *start == '-' ? start + 1 : start;
  const char *whole_end = skip_digits(digits);
  const char *end = skip_fraction_and_exponent(whole_end);
  if (!end || g_ascii_isalpha(*end) || *end == '.')
    return mw_scanner_refuse_syntax(self, start, _("This is not a number."));
  if (digits[0] == '0' && g_ascii_isdigit(digits[1]))
    return mw_scanner_refuse_syntax(self, start, _("A number cannot begin with a needless zero."));
  if (self->strict && !number_fits(start, end, end == whole_end))
    return mw_scanner_refuse_syntax(self, start, _("This number is too large."));
  mw_scanner_copy_bytes(self, end - start);
  return TRUE;
}

static gboolean copy_word(MwScanner *self) {
  static const char *const words[] = {"true", "false", "null"};
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
    gsize length = strlen(words[i]);
    if (strncmp(self->at, words[i], length) == 0 && !g_ascii_isalnum(self->at[length])) {
      mw_scanner_copy_bytes(self, length);
      return TRUE;
    }
  }
  return mw_scanner_refuse_syntax(
      self, self->at, _("A value belongs here. Text needs straight double quotation marks."));
}

gboolean mw_scanner_copy_scalar(MwScanner *self) {
  if (*self->at == '"')
    return mw_scanner_copy_string(self);
  return *self->at == '-' || g_ascii_isdigit(*self->at) ? copy_number(self) : copy_word(self);
}
