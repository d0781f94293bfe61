#include "cli/table.h"

#include "cli/text.h"

#include <pango/pango.h>
#include <string.h>

struct MwTable {
  const char *alignments;
  GPtrArray *cells;
  int width; /* of a line, at most */
};

MwTable *mw_table_new(const char *alignments) {
  MwTable *table = g_new(MwTable, 1);
  *table = (MwTable){alignments, g_ptr_array_new_with_free_func(g_free), G_MAXINT};
  return table;
}

void mw_table_free(MwTable *table) {
  g_ptr_array_unref(table->cells);
  g_free(table);
}

void mw_table_wrap_at(MwTable *table, int width) {
  table->width = width;
}

void mw_table_add(MwTable *table, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_ptr_array_add(table->cells, g_utf8_make_valid(text, -1));
}

static int width_of_character(gunichar character) {
  return g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
}

static int width_on_terminal(const char *text) {
  int width = 0;
  for (; *text; text = g_utf8_next_char(text))
    width += width_of_character(g_utf8_get_char(text));
  return width;
}

/* Where the text's second line begins. Pango knows the places, which in Chinese are no spaces. */
static const char *find_break(const char *text, int room) {
  int n_places = (int)g_utf8_strlen(text, -1) + 1;
  g_autofree PangoLogAttr *places = g_new0(PangoLogAttr, n_places);
  pango_get_log_attrs(text, -1, -1, NULL, places, n_places);
  const char *found = NULL, *c = text;
  for (int i = 0, width = 0; *c && (width <= room || !found); i++, c = g_utf8_next_char(c)) {
    /* Not after a hyphen, which would cut the name of an option. */
    if (i > 0 && places[i].is_line_break && c[-1] != '-')
      found = c;
    width += width_of_character(g_utf8_get_char(c));
  }
  return found ? found : c;
}

static void print_wrapped(const char *start, const char *text, int width) {
  int indent = width_on_terminal(start);
  do {
    gboolean fits = indent + width_on_terminal(text) <= width;
    const char *rest = fits ? text + strlen(text) : find_break(text, width - indent);
    mw_print_line("%*s%.*s", indent * !*start, start, (int)(rest - text), text);
    start = "";
    text = rest;
  } while (*text);
}

void mw_table_print(const MwTable *table) {
  size_t n_columns = strlen(table->alignments);
  g_autofree int *widths = g_new0(int, n_columns);
  for (guint i = 0; i < table->cells->len; i++)
    widths[i % n_columns] = MAX(widths[i % n_columns], width_on_terminal(table->cells->pdata[i]));

  g_autoptr(GString) line = g_string_new(NULL);
  for (guint i = 0; i < table->cells->len; i++) {
    size_t column = i % n_columns;
    const char *text = table->cells->pdata[i];
    int padding = widths[column] - width_on_terminal(text);
    int before = table->alignments[column] == 'r' ? padding : 0;
    g_string_append_printf(line, "%*s", before, "");
    if (column < n_columns - 1) {
      g_string_append_printf(line, "%s%*s  ", text, padding - before, "");
    } else {
      print_wrapped(line->str, text, table->width);
      g_string_truncate(line, 0);
    }
  }
}
