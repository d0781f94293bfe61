#include "cli/help.h"

#include "cli/table.h"
#include "cli/text.h"

#include <glib/gi18n.h>

enum { LINE_WIDTH = 80 };

static MwTable *new_list(void) {
  MwTable *list = mw_table_new("ll");
  mw_table_wrap_at(list, LINE_WIDTH);
  return list;
}

void mw_print_commands(const MwCommand *const *commands) {
  g_autoptr(MwTable) list = new_list();
  for (; *commands; commands++) {
    mw_table_add(list, "  %s", (*commands)->name);
    mw_table_add(list, "%s", _((*commands)->summary));
  }
  mw_print_line(_("Usage: %s COMMAND FILE [OPTION…]"), g_get_prgname());
  mw_print_blank_line();
  mw_table_print(list);
  mw_print_blank_line();
  mw_print_line(_("“%s COMMAND --help” lists a command’s options."), g_get_prgname());
}

static void list_option(MwTable *list, const GOptionEntry *option) {
  g_autoptr(GString) names = g_string_new(NULL);
  if (option->short_name)
    g_string_append_printf(names, "-%c, ", option->short_name);
  g_string_append_printf(names, "--%s", option->long_name);
  if (option->arg_description)
    g_string_append_printf(names, " %s", _(option->arg_description));
  mw_table_add(list, "  %s", names->str);
  mw_table_add(list, "%s", _(option->description));
}

void mw_print_command_help(const MwCommand *command, const GOptionEntry *const *option_lists) {
  g_autoptr(MwTable) list = new_list();
  for (; *option_lists; option_lists++)
    for (const GOptionEntry *option = *option_lists; option->long_name; option++)
      if (option->description)
        list_option(list, option);
  /* Translators: the program, a command, and what must follow that. */
  mw_print_line(_("Usage: %s %s %s [OPTION…]"), g_get_prgname(), command->name, _(command->usage));
  mw_print_blank_line();
  mw_print_line("%s", _(command->summary));
  mw_print_blank_line();
  mw_table_print(list);
}
