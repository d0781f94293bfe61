#include "cli/text.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void write_line(FILE *stream, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GString) line = g_string_new(NULL);
  for (const char *c = valid; *c; c = g_utf8_next_char(c)) {
    gunichar character = g_utf8_get_char(c);
    g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
  }
  fprintf(stream, "%s\n", g_strchomp(line->str));
}

void mw_print_line(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  write_line(stdout, line);
}

void mw_print_warning(const char *message) {
  g_autofree char *line = g_strdup_printf(_("%s: warning: %s"), g_get_prgname(), message);
  write_line(stderr, line);
}

void mw_print_warnings(const GPtrArray *messages) {
  for (guint i = 0; i < messages->len; i++)
    mw_print_warning(messages->pdata[i]);
}

void mw_print_error(const char *message) {
  g_autofree char *line = g_strdup_printf("%s: %s", g_get_prgname(), message);
  write_line(stderr, line);
}

void mw_print_causes(const MwCauses *causes, const char *heading, guint n_levels) {
  if (causes->list->len > 0)
    mw_print_line("%s", heading);
  for (guint i = 0; i < causes->list->len; i++) {
    const MwCause *cause = causes->list->pdata[i];
    g_autofree char *levels = mw_cause_describe_levels(cause, n_levels);
    mw_print_line("  %s", cause->message);
    if (n_levels > 1)
      mw_print_line("    %s", levels);
  }
}

struct MwTable {
  const char *alignments;
  GPtrArray *cells;
};

MwTable *mw_table_new(const char *alignments) {
  MwTable *table = g_new(MwTable, 1);
  *table = (MwTable){alignments, g_ptr_array_new_with_free_func(g_free)};
  return table;
}

void mw_table_free(MwTable *table) {
  g_ptr_array_unref(table->cells);
  g_free(table);
}

void mw_table_add(MwTable *table, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_ptr_array_add(table->cells, g_utf8_make_valid(text, -1));
}

static int width_on_terminal(const char *text) {
  int width = 0;
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar character = g_utf8_get_char(text);
    width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
  }
  return width;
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
    g_string_append_printf(line, "%*s%s%*s  ", before, "", text, padding - before, "");
    if (column == n_columns - 1) {
      write_line(stdout, line->str);
      g_string_truncate(line, 0);
    }
  }
}

enum { BAR_WIDTH = 40, MICROSECONDS_BETWEEN_BARS = 100 * 1000 };

void mw_progress_show(MwProgress *progress, double fraction) {
  gint64 now = g_get_monotonic_time();
  if (now - progress->drawn_at < MICROSECONDS_BETWEEN_BARS || !isatty(STDERR_FILENO))
    return;
  progress->drawn_at = now;
  g_autofree char *done = g_strnfill((gsize)(fraction * BAR_WIDTH), '#');
  fprintf(stderr, "\r[%-*s] %3d%%", BAR_WIDTH, done, (int)(100 * fraction));
}

void mw_progress_hide(MwProgress *progress) {
  if (progress->drawn_at)
    fputs("\r\033[K", stderr);
  progress->drawn_at = 0;
}
