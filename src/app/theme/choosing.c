#include "app/theme/choosing.h"

#include "app/files/choosers.h"
#include "app/files/dialogs.h"
#include "app/files/file-names.h"
#include "app/theme/allowing.h"
#include "app/widgets/toasts.h"
#include "export/art.h"
#include "export/theme-file.h"
#include "pack/edits.h"
#include "pack/folder.h"
#include "pack/sandbox/flatpak.h"
#include "pack/sandbox/grants.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

/* Behind a portal's file chooser, the window may come to hold another pack. So it is the document
 * that listens for each answer, and keeps these until then. */
#define WANTED "mw-wanted-theme"
#define SPINNER "mw-theme-spinner"

static GtkFileChooser *new_chooser(MwWindow *window, const char *title, GtkFileChooserAction action,
                                   const char *accept_label) {
  GtkFileChooser *chooser = mw_chooser_new(GTK_WINDOW(window), title, action, accept_label);
  mw_chooser_add_filter(chooser, _("Indexes of Sprite Sheets"), (const char *[]){"json", NULL});
  mw_chooser_add_filter(chooser, _("All Files"), (const char *[]){NULL});
  mw_chooser_start_beside(chooser, mw_window_get_document(window));
  return chooser;
}

/* A file that is no theme at all was chosen by mistake, and must not replace a good one. */
static void use_theme(gpointer window, MwDocument *document, GFile *index) {
  g_autoptr(MwLoadedTheme) loaded =
      mw_theme_load_quickly(index, mw_document_get_pack(document)->things, 0);
  if (loaded->theme)
    mw_document_set_theme(document, index);
  else
    mw_tell(window, _("This Is No Theme"), loaded->problems->pdata[0]);
}

static void on_folder_allowed(gpointer document, GListModel *folders);

/* In a sandbox, the index comes without its sheet, and without a way from the pack to it. */
static void reach_theme(gpointer document, GFile *chosen, gboolean has_asked) {
  gpointer window = mw_find_window_showing(document);
  if (!window)
    return;
  g_autoptr(GFile) index = mw_portal_reach(chosen);
  GFile *pack = mw_document_get_file(document);
  if (!mw_portal_is_lone(index) && (!pack || mw_can_link_theme(pack, index))) {
    use_theme(window, document, index);
    return;
  }
  g_object_set_data_full(document, WANTED, g_object_ref(chosen), g_object_unref);
  mw_ask_for_theme_folder(window, has_asked, on_folder_allowed, document);
}

static void on_folder_allowed(gpointer document, GListModel *folders) {
  g_autoptr(GFile) index = g_object_steal_data(document, WANTED);
  if (index)
    reach_theme(document, index, TRUE);
}

static void on_index_chosen(gpointer document, GListModel *files) {
  g_autoptr(GFile) index = g_list_model_get_item(files, 0);
  reach_theme(document, index, FALSE);
}

void mw_choose_theme(MwWindow *window) {
  mw_chooser_show(
      new_chooser(window, _("Choose a Theme"), GTK_FILE_CHOOSER_ACTION_OPEN, _("_Select")),
      on_index_chosen, mw_window_get_document(window));
}

typedef struct {
  MwDocument *document;
  GFile *index;
  GtkWidget *spinner;
} Start;

static void write_on_thread(GTask *task, gpointer index, gpointer pack, GCancellable *unused) {
  GError *error = NULL;
  GFile *sheet = mw_art_start_theme(pack, index, &error);
  if (sheet)
    g_task_return_pointer(task, sheet, g_object_unref);
  else
    g_task_return_error(task, error);
}

static void adopt(MwWindow *window, const Start *start, GFile *sheet) {
  g_autofree char *name = mw_file_display_name(sheet);
  g_autofree char *text = g_strdup_printf(_("Paint over “%s”. Each save shows here."), name);
  mw_window_show_toast(window, mw_toast_new(text));
  reach_theme(start->document, start->index, FALSE);
}

static void on_written(GObject *index, GAsyncResult *result, gpointer data) {
  g_autofree Start *start = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) sheet = g_task_propagate_pointer(G_TASK(result), &error);
  gtk_widget_set_visible(start->spinner, FALSE);
  MwWindow *window = mw_find_window_showing(start->document);
  if (!sheet)
    mw_tell(GTK_WINDOW(window), _("The Art Was Not Written"), error->message);
  else if (window)
    adopt(window, start, sheet);
  g_object_unref(start->document);
  g_object_unref(start->spinner);
  g_application_release(g_application_get_default());
}

static GFile *free_index_in(GFile *folder) {
  for (int number = 1;; number++) {
    g_autofree char *name =
        number == 1 ? g_strdup("theme.json") : g_strdup_printf("theme-%d.json", number);
    g_autoptr(GFile) index = g_file_get_child(folder, name);
    if (!g_file_query_exists(index, NULL))
      return g_steal_pointer(&index);
  }
}

static void on_place_chosen(gpointer document, GListModel *files) {
  gpointer window = mw_find_window_showing(document);
  if (!window)
    return;
  GtkWidget *spinner = g_object_get_data(document, SPINNER);
  g_autoptr(GFile) place = g_list_model_get_item(files, 0);
  g_autoptr(GFile) index = mw_is_folder(place) ? free_index_in(place) : g_object_ref(place);
  if (mw_find_window_on(index, NULL)) {
    mw_tell(window, _("The Art Was Not Written"), _("That file is an open pack."));
    return;
  }
  Start *start = g_new(Start, 1);
  *start = (Start){g_object_ref(document), index, g_object_ref(spinner)};
  g_autoptr(GTask) task = g_task_new(index, NULL, on_written, start);
  g_task_set_task_data(task, mw_pack_snapshot(mw_document_get_pack(start->document)),
                       (GDestroyNotify)mw_pack_free);
  g_application_hold(g_application_get_default());
  gtk_widget_set_visible(spinner, TRUE);
  g_task_run_in_thread(task, write_on_thread);
}

/* A sandbox would let the index be saved, but not the sheet beside it. */
static GtkFileChooser *new_place_chooser(MwWindow *window) {
  const char *title = _("Save the Built-in Art as a Theme");
  if (mw_is_flatpak())
    return mw_chooser_new(GTK_WINDOW(window), title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                          _("_Select"));
  GtkFileChooser *chooser = new_chooser(window, title, GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"));
  gtk_file_chooser_set_current_name(chooser, "theme.json");
  return chooser;
}

void mw_start_theme(GtkWidget *spinner) {
  MwWindow *window = MW_WINDOW(gtk_widget_get_root(spinner));
  gpointer document = mw_window_get_document(window);
  g_object_set_data_full(document, SPINNER, g_object_ref(spinner), g_object_unref);
  mw_chooser_show(new_place_chooser(window), on_place_chosen, document);
}
