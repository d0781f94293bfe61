#include "cli/csv.h"

#include <stdio.h>

static gboolean is_blank(gunichar character) {
  return g_unichar_isspace(character) || g_unichar_iscntrl(character);
}

/* Spreadsheets may strip blanks and quotes first, and some take the full-width signs too. */
static gboolean looks_like_a_formula(const char *text) {
  while (*text && (is_blank(g_utf8_get_char(text)) || *text == '"'))
    text = g_utf8_next_char(text);
  return *text && g_utf8_strchr("=+-@＝＋－＠", -1, g_utf8_get_char(text));
}

/* Such as "1-2", "3/4", "1.10", "1e5" or "007", which would become dates and other numbers. A plain
 * whole number comes out as it went in, as long as it is too short to be shown with an exponent. */
static gboolean would_be_converted(const char *text) {
  return g_regex_match_simple("^(?!(0|[1-9][0-9]{0,10})$) *[(.,]?[0-9][-+0-9 .,/:%()eE]*$", text, 0,
                              0);
}

/* Where the decimal sign is a comma, a spreadsheet begins a cell at each semicolon, even in these
 * quotes. */
static void append_text(GString *line, const char *text) {
  g_string_append_c(line, '"');
  if (would_be_converted(text))
    g_string_append_c(line, '\'');
  for (const char *c = text; *c; c = g_utf8_next_char(c)) {
    if ((c == text || c[-1] == ';') && looks_like_a_formula(c))
      g_string_append_c(line, '\'');
    if (*c == '"')
      g_string_append_c(line, '"');
    gunichar character = g_utf8_get_char(c);
    g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
  }
  g_string_append_c(line, '"');
}

static void append_value(GString *line, JsonNode *value) {
  GType type = json_node_get_value_type(value);
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  if (type == G_TYPE_STRING)
    append_text(line, json_node_get_string(value));
  else if (type == G_TYPE_INT64)
    g_string_append_printf(line, "%" G_GINT64_FORMAT, json_node_get_int(value));
  else if (type == G_TYPE_DOUBLE)
    g_string_append(line,
                    g_ascii_formatd(number, sizeof number, "%.6f", json_node_get_double(value)));
}

void mw_print_csv_heading(JsonObject *row) {
  g_autoptr(GList) keys = json_object_get_members(row);
  fputs("\xef\xbb\xbf", stdout);
  for (GList *key = keys; key; key = key->next)
    printf("%s%s", (const char *)key->data, key->next ? "," : "\r\n");
}

void mw_print_csv_row(JsonObject *row) {
  g_autoptr(GList) keys = json_object_get_members(row);
  g_autoptr(GString) line = g_string_new(NULL);
  for (GList *key = keys; key; key = key->next) {
    append_value(line, json_object_get_member(row, key->data));
    g_string_append(line, key->next ? "," : "\r\n");
  }
  fputs(line->str, stdout);
}
