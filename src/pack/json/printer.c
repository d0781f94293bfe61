#include "pack/json/printer.h"

#include <float.h>

static void print_node(MwPrinter *printer, const char *key, JsonNode *node);

static void append_escape(GString *json, char c) {
  if (c == '\n')
    g_string_append(json, "\\n");
  else if (c == '\t')
    g_string_append(json, "\\t");
  else
    g_string_append_printf(json, g_ascii_iscntrl(c) ? "\\u%04x" : "\\%c", c);
}

void mw_json_append_string(GString *json, const char *text) {
  g_string_append_c(json, '"');
  while (*text) {
    const char *plain = text;
    while (*text != '"' && *text != '\\' && !g_ascii_iscntrl(*text))
      text++;
    g_string_append_len(json, plain, text - plain);
    if (*text)
      append_escape(json, *text++);
  }
  g_string_append_c(json, '"');
}

static void separate(MwPrinter *printer, gsize depth) {
  if (printer->one_line_from) {
    g_string_append_c(printer->text, ' ');
    return;
  }
  g_string_append_c(printer->text, '\n');
  for (gsize i = 0; i < depth; i++)
    g_string_append(printer->text, "  ");
}

static GString *begin_value(MwPrinter *printer, const char *key) {
  if (!printer->is_first)
    g_string_append_c(printer->text, ',');
  printer->is_first = FALSE;
  separate(printer, printer->closers->len);
  if (key) {
    mw_json_append_string(printer->text, key);
    g_string_append(printer->text, ": ");
  }
  return printer->text;
}

static void open_container(MwPrinter *printer, const char *key, const char brackets[2],
                           MwSpread spread) {
  begin_value(printer, key);
  g_string_append_c(printer->text, brackets[0]);
  g_string_append_c(printer->closers, brackets[1]);
  printer->is_first = TRUE;
  if (spread == MW_ONE_LINE && !printer->one_line_from)
    printer->one_line_from = printer->closers->len;
}

void mw_print_object(MwPrinter *printer, const char *key, MwSpread spread) {
  open_container(printer, key, "{}", spread);
}

void mw_print_array(MwPrinter *printer, const char *key, MwSpread spread) {
  open_container(printer, key, "[]", spread);
}

void mw_print_close(MwPrinter *printer) {
  gsize depth = printer->closers->len;
  if (!printer->is_first)
    separate(printer, depth - 1);
  g_string_append_c(printer->text, printer->closers->str[depth - 1]);
  g_string_truncate(printer->closers, depth - 1);
  printer->is_first = FALSE;
  if (printer->one_line_from == depth)
    printer->one_line_from = 0;
}

MwPrinter mw_printer_begin(void) {
  return (MwPrinter){.text = g_string_new("{"), .closers = g_string_new("}"), .is_first = TRUE};
}

GBytes *mw_printer_finish(MwPrinter *printer) {
  mw_print_close(printer);
  g_string_free(printer->closers, TRUE);
  return g_string_free_to_bytes(g_string_append(printer->text, "\n"));
}

void mw_print_string(MwPrinter *printer, const char *key, const char *value) {
  mw_json_append_string(begin_value(printer, key), value);
}

void mw_print_int(MwPrinter *printer, const char *key, gint64 value) {
  g_string_append_printf(begin_value(printer, key), "%" G_GINT64_FORMAT, value);
}

void mw_print_bool(MwPrinter *printer, const char *key, gboolean value) {
  g_string_append(begin_value(printer, key), value ? "true" : "false");
}

void mw_print_null(MwPrinter *printer, const char *key) {
  g_string_append(begin_value(printer, key), "null");
}

/* Spares a designer's 0.1 from coming back as 0.10000000000000001. */
static void print_double(MwPrinter *printer, const char *key, double value) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_ascii_formatd(digits, sizeof digits, "%." G_STRINGIFY(DBL_DIG) "g", value);
  if (g_ascii_strtod(digits, NULL) != value)
    g_ascii_dtostr(digits, sizeof digits, value);
  g_string_append_printf(begin_value(printer, key), "%s%s", digits,
                         strpbrk(digits, ".e") ? "" : ".0");
}

/* Lists of text or of objects are what grows and changes, so each element gets a line. */
static MwSpread spread_of(JsonArray *array) {
  if (json_array_get_length(array) == 0)
    return MW_ONE_LINE;
  GType type = json_node_get_value_type(json_array_get_element(array, 0));
  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? MW_ONE_LINE : MW_LINE_EACH;
}

static void print_elements(MwPrinter *printer, const char *key, JsonArray *array) {
  mw_print_array(printer, key, spread_of(array));
  for (guint i = 0; i < json_array_get_length(array); i++)
    print_node(printer, NULL, json_array_get_element(array, i));
  mw_print_close(printer);
}

static void print_node(MwPrinter *printer, const char *key, JsonNode *node) {
  GType type = json_node_get_value_type(node);
  if (JSON_NODE_HOLDS_OBJECT(node)) {
    mw_print_object(printer, key, MW_ONE_LINE);
    mw_print_members(printer, json_node_get_object(node));
    mw_print_close(printer);
  } else if (JSON_NODE_HOLDS_ARRAY(node)) {
    print_elements(printer, key, json_node_get_array(node));
  } else if (type == G_TYPE_STRING) {
    mw_print_string(printer, key, json_node_get_string(node));
  } else if (type == G_TYPE_INT64) {
    mw_print_int(printer, key, json_node_get_int(node));
  } else if (type == G_TYPE_DOUBLE) {
    print_double(printer, key, json_node_get_double(node));
  } else if (type == G_TYPE_BOOLEAN) {
    mw_print_bool(printer, key, json_node_get_boolean(node));
  } else {
    mw_print_null(printer, key);
  }
}

static void print_member(JsonObject *object, const char *key, JsonNode *node, gpointer printer) {
  print_node(printer, key, node);
}

void mw_print_members(MwPrinter *printer, JsonObject *members) {
  if (members)
    json_object_foreach_member(members, print_member, printer);
}
