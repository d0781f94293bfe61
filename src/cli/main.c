#include "cli/help.h"
#include "cli/text.h"
#include "translation.h"

#include <errno.h>
#include <stdio.h>

static const MwCommand *const commands[] = {
    &mw_check_command,  &mw_play_command,   &mw_simulate_command, &mw_tune_command,
    &mw_import_command, &mw_export_command, &mw_render_command,   NULL,
};

static MwExit run_command(char **arguments, GError **error) {
  for (const MwCommand *const *command = commands; *command; command++) {
    if (g_str_equal(arguments[0], (*command)->name)) {
      g_auto(MwInvocation) call = {*command, g_strdupv(arguments)};
      MwExit status = call.command->run(&call, error);
      return call.wants_help ? MW_EXIT_OK : status;
    }
  }
  mw_usage_error(error, _("“%s” is not a command. The command comes first, and --help lists them."),
                 arguments[0]);
  return MW_EXIT_USAGE;
}

static gboolean asks_for_help(const char *word) {
  return g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, word);
}

/* What help is wanted on, if anything. Options are passed over, and so is a second "help". */
static char *find_topic(char **arguments) {
  while (*arguments && (**arguments == '-' || asks_for_help(*arguments)))
    arguments++;
  return *arguments;
}

static MwExit dispatch(char **arguments, GError **error) {
  if (!arguments[0]) {
    mw_usage_error(error, _("No command was given. --help lists them."));
    return MW_EXIT_USAGE;
  }
  if (g_str_equal(arguments[0], "--version")) {
    mw_print_line("%s %s", g_get_prgname(), MW_VERSION);
    return MW_EXIT_OK;
  }
  if (!asks_for_help(arguments[0]))
    return run_command(arguments, error);
  char *topic = find_topic(arguments);
  if (topic)
    return run_command((char *[]){topic, (char[]){"--help"}, NULL}, error);
  mw_print_commands(commands);
  return MW_EXIT_OK;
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
