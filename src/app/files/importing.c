#include "app/files/importing.h"

#include "app/files/choosers.h"
#include "app/files/dialogs.h"
#include "app/files/opening.h"
#include "app/widgets/toasts.h"
#include "pack/files.h"
#include "pack/folder.h"
#include "pack/formats/format.h"

#include <glib/gi18n.h>

static void add_to_open_pack(MwWindow *window, const MwLoaded *loaded) {
  MwWorkspace *workspace = mw_window_get_workspace(window);
  MwDocument *document = mw_window_get_document(window);
  mw_workspace_flush(workspace);
  g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
  if (loaded->pack->unknown)
    mw_note(changes, _("Unknown keys outside the levels are not imported into an open pack."));
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) added =
      mw_document_insert_pack(document, G_MAXUINT, loaded->pack, changes, &error);
  if (error) {
    mw_tell(GTK_WINDOW(window), _("Nothing Was Imported"), error->message);
    return;
  }
  mw_document_protect_sources(document, loaded->sources);
  mw_workspace_select_many(workspace, added);

  guint count = loaded->pack->entries->len;
  g_autofree char *text =
      g_strdup_printf(ngettext("Added %u level", "Added %u levels", count), count);
  MwNotes *notes = mw_notes_new();
  mw_notes_add_messages(notes, _("Changes to Fit This Pack"), changes);
  mw_window_show_toast(window, mw_toast_with_notes(GTK_WINDOW(window), text, notes));
}

static void on_response(MwWindow *window, const char *response, GObject *question) {
  MwLoaded *loaded = g_object_get_data(question, "loaded");
  if (g_str_equal(response, "add"))
    add_to_open_pack(window, loaded);
  else if (g_str_equal(response, "new"))
    mw_open_imported(window, loaded);
}

static void ask_where(MwWindow *window, MwLoaded *loaded) {
  guint count = loaded->pack->entries->len;
  gboolean has_pack = mw_window_get_document(window) != NULL;
  g_autofree char *heading =
      g_strdup_printf(ngettext("Import %u Level?", "Import %u Levels?", count), count);
  AdwMessageDialog *question = mw_question_new(GTK_WINDOW(window), heading, NULL);
  mw_dialog_show_notes(question, mw_report_on_loaded(loaded));
  mw_question_add(question, "new", has_pack ? _("As a _New Pack") : _("_Import"),
                  has_pack ? ADW_RESPONSE_DEFAULT : ADW_RESPONSE_SUGGESTED);
  if (has_pack)
    mw_question_add(question, "add", _("_Add to This Pack"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full(G_OBJECT(question), "loaded", loaded, (GDestroyNotify)mw_loaded_free);
  mw_listen(question, "response", on_response, window);
  gtk_window_present(GTK_WINDOW(question));
}

gboolean mw_is_named_as_pack(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  return g_str_has_suffix(name, mw_format_pack.extension);
}

void mw_import_files(MwWindow *window, GListModel *files) {
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items(files); i++)
    g_ptr_array_add(sources, g_list_model_get_item(files, i));
  g_autoptr(GError) error = NULL;
  mw_sort_naturally(sources);
  MwLoaded *loaded = mw_import((GFile *const *)sources->pdata, sources->len, NULL, &error);
  if (loaded)
    ask_where(window, loaded);
  else
    mw_tell(GTK_WINDOW(window), _("Nothing Was Imported"), error->message);
}

static void on_chosen(gpointer window, GListModel *files) {
  mw_import_files(window, files);
}

void mw_choose_and_import_files(MwWindow *window) {
  GtkFileChooser *chooser = mw_level_chooser_new(window, _("Import Levels"), _("_Import"));
  gtk_file_chooser_set_select_multiple(chooser, TRUE);
  mw_chooser_show(chooser, on_chosen, window);
}

void mw_choose_and_import_folder(MwWindow *window) {
  GtkFileChooser *chooser = mw_chooser_new(GTK_WINDOW(window), _("Import a Folder of Levels"),
                                           GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Import"));
  mw_chooser_start_beside(chooser, mw_window_get_document(window));
  mw_chooser_show(chooser, on_chosen, window);
}

/* Runs once the drop is over, so that the program which the files came from need not wait. */
static void take_dropped(GObject *window, GAsyncResult *result, gpointer files) {
  g_autoptr(GListModel) dropped = files;
  g_autoptr(GFile) first = g_list_model_get_item(dropped, 0);
  if (!gtk_widget_get_mapped(GTK_WIDGET(window)))
    return;
  if (g_list_model_get_n_items(dropped) == 1 && mw_is_named_as_pack(first))
    mw_open_file(MW_WINDOW(window), first);
  else
    mw_import_files(MW_WINDOW(window), dropped);
}

static gboolean on_drop(MwWindow *window, const GValue *value) {
  const GSList *files = g_value_get_boxed(value);
  if (!files || mw_find_dialog(GTK_WINDOW(window), NULL))
    return FALSE;
  GListStore *dropped = g_list_store_new(G_TYPE_FILE);
  for (const GSList *link = files; link; link = link->next)
    g_list_store_append(dropped, link->data);
  g_autoptr(GTask) later = g_task_new(window, NULL, take_dropped, dropped);
  g_task_return_boolean(later, TRUE);
  return TRUE;
}

void mw_accept_dropped_files(MwWindow *window) {
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  mw_listen(target, "drop", on_drop, window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
