#include "app/files/exporting.h"

#include "app/files/dialogs.h"
#include "app/widgets/toasts.h"
#include "export/export.h"

#include <glib/gi18n.h>

static void on_folder_chosen(gpointer window, GListModel *folders) {
  g_autoptr(GFile) folder = g_list_model_get_item(folders, 0);
  const MwPack *pack = mw_document_get_pack(mw_window_get_document(window));
  g_autoptr(GError) error = NULL;
  MwExportOptions options = {&mw_format_portable_json};
  g_autoptr(MwExported) exported = mw_export(pack, folder, &options, NULL, &error);
  if (!exported) {
    mw_tell(window, _("The Export Failed"), error->message);
    return;
  }
  guint count = pack->entries->len;
  g_autofree char *place = g_file_get_parse_name(folder);
  g_autofree char *name = g_path_get_basename(place);
  g_autofree char *text = g_strdup_printf(
      ngettext("Exported %u level to “%s”", "Exported %u levels to “%s”", count), count, name);
  mw_window_show_toast(window, mw_toast_new(text));
}

void mw_choose_and_export(MwWindow *window) {
  mw_workspace_flush(mw_window_get_workspace(window));
  GtkFileChooser *chooser = mw_chooser_new(GTK_WINDOW(window), _("Export JSON to a Folder"),
                                           GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Export"));
  mw_chooser_start_beside(chooser, mw_window_get_document(window));
  mw_chooser_show(chooser, on_folder_chosen, window);
}
