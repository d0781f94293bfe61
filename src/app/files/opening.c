#include "app/files/opening.h"

#include "app/files/dialogs.h"
#include "app/files/leaving.h"
#include "app/files/saving.h"
#include "app/widgets/toasts.h"
#include "pack/files.h"
#include "pack/origins.h"

#include <glib/gi18n.h>

/* What to tell about a file once its levels are in the window. */
static GStrv list_notes(const MwLoaded *loaded) {
  g_autoptr(GStrvBuilder) notes = g_strv_builder_new();
  g_autoptr(MwCauses) differences = mw_loaded_differences(loaded);
  for (guint i = 0; i < loaded->warnings->len; i++)
    g_strv_builder_add(notes, loaded->warnings->pdata[i]);
  for (guint i = 0; i < differences->list->len; i++)
    g_strv_builder_add(notes, ((const MwCause *)differences->list->pdata[i])->message);
  return g_strv_builder_end(notes);
}

static void on_details(MwWindow *window, AdwToast *toast) {
  mw_tell_list(GTK_WINDOW(window), _("Notes on the Levels"),
               g_object_get_data(G_OBJECT(toast), "notes"));
}

static char *summarize(const MwLoaded *loaded) {
  guint levels = loaded->origins->len, skipped = loaded->skipped->len,
        warnings = loaded->warnings->len;
  if (skipped > 0)
    return g_strdup_printf(
        ngettext("%u file could not be imported", "%u files could not be imported", skipped),
        skipped);
  if (loaded->native)
    return g_strdup_printf(
        ngettext("The file has %u warning", "The file has %u warnings", warnings), warnings);
  return g_strdup_printf(ngettext("Imported %u level", "Imported %u levels", levels), levels);
}

/* NULL if there is nothing to say. */
static AdwToast *new_report(MwWindow *window, const MwLoaded *loaded) {
  g_auto(GStrv) notes = list_notes(loaded);
  if (loaded->native && !*notes)
    return NULL;
  g_autofree char *summary = summarize(loaded);
  AdwToast *toast = mw_toast_new(summary);
  if (*notes) {
    adw_toast_set_timeout(toast, loaded->warnings->len > 0 ? 0 : 10);
    adw_toast_set_button_label(toast, _("_Details"));
    g_object_set_data_full(G_OBJECT(toast), "notes", g_steal_pointer(&notes),
                           (GDestroyNotify)g_strfreev);
    mw_listen(toast, "button-clicked", on_details, window);
  }
  return toast;
}

/* Only a pack file becomes the document's own, so that a save never overwrites an import's source.
 */
static void open_loaded(MwWindow *window, MwLoaded *loaded, GFile *file) {
  AdwToast *report = new_report(window, loaded);
  g_autoptr(MwDocument) document = mw_document_new(g_steal_pointer(&loaded->pack),
                                                   loaded->native ? file : NULL, !loaded->native);
  if (loaded->native && loaded->had_comments && file)
    mw_note_comments(document);
  mw_leave_pack(window, document, report);
}

static void open_as(MwWindow *window, GFile *source, GFile *file) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MwLoaded) loaded = mw_load(source, &error);
  if (loaded)
    open_loaded(window, loaded, file);
  else
    mw_tell(GTK_WINDOW(window), _("The File Was Not Opened"), error->message);
}

void mw_open_file(MwWindow *window, GFile *file) {
  GtkWindow *other = mw_find_window_on(file, window);
  if (other)
    gtk_window_present(other);
  else
    open_as(window, file, file);
}

void mw_open_starter_pack(MwWindow *window) {
  g_autoptr(GFile) source = g_file_new_for_uri("resource://" MW_RESOURCES "/starter.mwpack");
  open_as(window, source, NULL);
}

static GtkFileChooser *new_level_chooser(MwWindow *window, const char *title, const char *label) {
  GtkFileChooser *chooser =
      mw_chooser_new(GTK_WINDOW(window), title, GTK_FILE_CHOOSER_ACTION_OPEN, label);
  mw_chooser_add_filter(chooser, _("Packs and levels"), (const char *[]){"mwpack", "json", NULL});
  mw_chooser_add_filter(chooser, _("All files"), (const char *[]){NULL});
  mw_chooser_start_beside(chooser, mw_window_get_document(window));
  return chooser;
}

static void on_open_chosen(gpointer window, GListModel *files) {
  g_autoptr(GFile) file = g_list_model_get_item(files, 0);
  mw_open_file(window, file);
}

void mw_choose_and_open(MwWindow *window) {
  mw_chooser_show(new_level_chooser(window, _("Open Pack"), _("_Open")), on_open_chosen, window);
}

static void append_loaded(MwWindow *window, MwLoaded *loaded) {
  if (loaded->pack->unknown)
    g_ptr_array_add(
        loaded->warnings,
        g_strdup(_("Unknown keys outside the levels are not imported into an open pack.")));
  MwWorkspace *workspace = mw_window_get_workspace(window);
  mw_workspace_flush(workspace);
  g_autoptr(GError) error = NULL;
  MwSheet *first = mw_document_append_pack(mw_window_get_document(window), loaded->pack,
                                           loaded->warnings, &error);
  if (error) {
    mw_tell(GTK_WINDOW(window), _("Nothing Was Imported"), error->message);
    return;
  }
  mw_workspace_select(workspace, first);
  mw_window_show_toast(window, new_report(window, loaded));
}

static void on_import_chosen(gpointer window, GListModel *files) {
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items(files); i++)
    g_ptr_array_add(sources, g_list_model_get_item(files, i));
  g_autoptr(GError) error = NULL;
  g_autoptr(MwLoaded) loaded =
      mw_import((GFile *const *)sources->pdata, sources->len, NULL, &error);
  if (!loaded)
    mw_tell(GTK_WINDOW(window), _("Nothing Was Imported"), error->message);
  else if (mw_window_get_document(window))
    append_loaded(window, loaded);
  else
    open_loaded(window, loaded, NULL);
}

void mw_choose_and_import_files(MwWindow *window) {
  GtkFileChooser *chooser = new_level_chooser(window, _("Import Levels"), _("_Import"));
  gtk_file_chooser_set_select_multiple(chooser, TRUE);
  mw_chooser_show(chooser, on_import_chosen, window);
}

void mw_choose_and_import_folder(MwWindow *window) {
  mw_chooser_show(mw_chooser_new(GTK_WINDOW(window), _("Import a Folder of Levels"),
                                 GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Import")),
                  on_import_chosen, window);
}
