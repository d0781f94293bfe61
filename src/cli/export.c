#include "cli/command.h"
#include "cli/json.h"
#include "pack/origins.h"

#include <glib/gi18n.h>

/* Another game's level is often named just as its export would be. The names are compared
 * first, since asking the disk about every pair would be slow on a large pack. */
static gboolean spares_sources(const MwLoaded *loaded, GFile *folder, GError **error) {
  for (guint i = 0; i < loaded->origins->len; i++) {
    g_autofree char *name = g_strconcat(mw_pack_entry(loaded->pack, i)->id, ".json", NULL);
    const MwOrigin *origin = loaded->origins->pdata[i];
    g_autofree char *source_name = g_path_get_basename(origin->source);
    g_autoptr(GFile) file = g_file_get_child(folder, name);
    if (g_ascii_strcasecmp(name, source_name) == 0 && mw_loaded_came_from(loaded, file))
      return mw_usage_error(
          error,
          _("%s is one of the files to export, and is left as it is. Give -o another folder"),
          origin->source);
  }
  return TRUE;
}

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
  if (!spares_sources(call->loaded, folder, error))
    return MW_EXIT_USAGE;
  g_autoptr(GPtrArray) files = mw_export(call->loaded->pack, call->level_id, folder, format, error);
  if (!files)
    return MW_EXIT_USAGE;
  mw_print_files(files, call->json);
  return MW_EXIT_OK;
}

const MwCommand mw_export_command = {"export", N_("FILE -o FOLDER"),
                                     N_("Write the levels as JSON for a game to load"),
                                     .output = N_("FOLDER"), .run = run};
