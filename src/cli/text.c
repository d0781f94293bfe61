#include "cli/text.h"

#include <glib/gi18n.h>
#include <stdio.h>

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

void mw_print_blank_line(void) {
  putchar('\n');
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
