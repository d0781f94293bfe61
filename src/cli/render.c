#include "cli/command.h"
#include "cli/json.h"
#include "cli/text.h"
#include "export/theme-file.h"
#include "pack/replace.h"
#include "render/picture.h"

#include <glib/gi18n.h>

enum { MIN_CELL_SIZE = 4, DEFAULT_CELL_SIZE = 64, MAX_CELL_SIZE = 512 };

static gboolean parse(MwInvocation *call, MwPictureOptions *picture, GError **error) {
  g_autofree char *cell_size = NULL;
  const GOptionEntry options[] = {
      {"cell-size", 0, 0, G_OPTION_ARG_FILENAME, &cell_size,
       N_("The side of a cell in pixels (default: 64)"), "N"},
      {"dark", 0, 0, G_OPTION_ARG_NONE, &picture->dark, N_("Use the dark style")},
      {NULL},
  };
  if (!mw_invocation_parse(call, options, error) ||
      !mw_option_number("--cell-size", cell_size, MIN_CELL_SIZE, MAX_CELL_SIZE, &picture->cell_size,
                        error))
    return FALSE;
  if (!mw_picture_format_for_name(call->output, &picture->format))
    return mw_usage_error(error, _("The name “%s” must end in .png, .svg or .pdf"), call->output);
  return TRUE;
}

static MwTheme *load_theme(const MwPack *pack) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  MwTheme *theme = mw_pack_load_theme(pack, warnings);
  mw_print_warnings(warnings);
  return theme;
}

static GBytes *draw(const MwInvocation *call, MwPictureOptions picture, GError **error) {
  guint count = call->levels->len;
  if (count == 0) {
    mw_usage_error(error, _("%s has no levels"), call->files[0]);
    return NULL;
  }
  g_autofree MwFigure *figures = g_new(MwFigure, count);
  for (guint i = 0; i < count; i++) {
    const MwEntry *entry = call->levels->pdata[i];
    figures[i] = (MwFigure){count > 1 ? mw_entry_title(entry) : NULL, &entry->level.layout};
  }
  g_autoptr(MwTheme) theme = load_theme(call->loaded->pack);
  picture.theme = theme;
  return mw_picture_render(figures, count, picture, error);
}

static void print_json(GFile *file) {
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_ptr_array_add(files, file);
  g_autoptr(JsonObject) root = json_object_new();
  mw_add_files(root, "files", files);
  mw_print_json(root);
}

static MwExit run(MwInvocation *call, GError **error) {
  MwPictureOptions picture = {.cell_size = DEFAULT_CELL_SIZE};
  if (!parse(call, &picture, error) || !mw_invocation_load(call, NULL, error))
    return MW_EXIT_USAGE;
  g_autoptr(GBytes) bytes = draw(call, picture, error);
  g_autoptr(GFile) file = g_file_new_for_path(call->output);
  if (!bytes || !mw_replace_file(file, bytes, MW_FOLLOW_LINKS, error))
    return MW_EXIT_USAGE;
  if (call->json)
    print_json(file);
  else
    mw_print_line(_("Wrote %s"), call->output);
  return MW_EXIT_OK;
}

const MwCommand mw_render_command = {"render", N_("FILE -o PICTURE"),
                                     N_("Draw the levels as a PNG, SVG or PDF picture"),
                                     .output = N_("PICTURE"), .run = run};
