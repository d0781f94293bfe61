#include "cli/command.h"
#include "cli/text.h"
#include "translation.h"

#include <errno.h>
#include <stdio.h>

static const MwCommand *const commands[] = {
    &mw_check_command,  &mw_play_command,   &mw_simulate_command, &mw_tune_command,
    &mw_import_command, &mw_export_command, &mw_render_command,
};

static void print_help(void) {
  mw_print_line(_("Usage: %s COMMAND FILE [OPTION…]"), g_get_prgname());
  putchar('\n');
  g_autoptr(MwTable) table = mw_table_new("ll");
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    mw_table_add(table, "  %s", commands[i]->name);
    mw_table_add(table, "%s", _(commands[i]->summary));
  }
  mw_table_print(table);
  putchar('\n');
  mw_print_line(_("“%s COMMAND --help” lists a command’s options."), g_get_prgname());
}

static MwExit dispatch(char **arguments, GError **error) {
  const char *name = arguments[0];
  if (!name) {
    mw_usage_error(error, _("No command was given. --help lists them."));
    return MW_EXIT_USAGE;
  }
  if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, name)) {
    print_help();
    return MW_EXIT_OK;
  }
  if (g_str_equal(name, "--version")) {
    mw_print_line("%s %s", g_get_prgname(), MW_VERSION);
    return MW_EXIT_OK;
  }
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (g_str_equal(name, commands[i]->name)) {
      g_auto(MwInvocation) call = {commands[i], g_strdupv(arguments)};
      return commands[i]->run(&call, error);
    }
  }
  mw_usage_error(error, _("“%s” is not a command. --help lists them."), name);
  return MW_EXIT_USAGE;
}

int main(int argc, char **argv) {
  mw_set_up_translation();
  /* Messages follow the locale; figures never do. */
  setlocale(LC_NUMERIC, "C");
  g_set_prgname("matchwright-cli");

  g_autoptr(GError) error = NULL;
  MwExit status = dispatch(argv + MIN(argc, 1), &error);
  if (!error && (fflush(stdout) != 0 || ferror(stdout)))
    mw_usage_error(&error, _("The result could not be written: %s"), g_strerror(errno));
  if (error)
    mw_print_error(error->message);
  return error ? MW_EXIT_USAGE : (int)status;
}
