#include "cli/command.h"
#include "cli/json.h"

#include <glib/gi18n.h>

static MwExit run(MwInvocation *call, GError **error) {
  g_autofree char *format = NULL;
  const GOptionEntry options[] = {
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &format, N_("The format to write (default: json)"),
       N_("FORMAT")},
      {NULL},
  };
  if (!mw_invocation_parse(call, options, error) || !mw_invocation_load(call, NULL, error))
    return MW_EXIT_USAGE;
  g_autoptr(GFile) folder = g_file_new_for_path(call->output);

  g_autoptr(GPtrArray) files = mw_export(call->loaded->pack, call->level_id, folder, format, error);
  if (!files)
    return MW_EXIT_USAGE;
  mw_print_files(files, call->json);
  return MW_EXIT_OK;
}

const MwCommand mw_export_command = {"export", N_("FILE -o FOLDER"),
                                     N_("Write the levels as JSON for a game to load"),
                                     .output = N_("FOLDER"), .run = run};
