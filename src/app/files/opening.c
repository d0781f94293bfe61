#include "app/files/opening.h"

#include "app/files/choosers.h"
#include "app/files/dialogs.h"
#include "app/files/leaving.h"
#include "app/files/starter.h"
#include "pack/files.h"
#include "pack/formats/format.h"

#include <glib/gi18n.h>

MwNotes *mw_report_on_loaded(const MwLoaded *loaded) {
  MwNotes *notes = mw_notes_new();
  g_autoptr(MwCauses) differences = mw_loaded_differences(loaded);
  mw_notes_add_messages(notes, _("Warnings"), loaded->warnings);
  mw_notes_add_causes(notes, _("What Differs from the Source Game"), differences, loaded->pack);
  return notes;
}

static char *summarize(const MwLoaded *loaded) {
  guint levels = loaded->origins->len, skipped = loaded->skipped->len,
        warnings = loaded->warnings->len;
  if (loaded->native)
    return g_strdup_printf(
        ngettext("The file has %u warning", "The file has %u warnings", warnings), warnings);
  g_autofree char *imported =
      g_strdup_printf(ngettext("Imported %u level", "Imported %u levels", levels), levels);
  if (skipped == 0)
    return g_steal_pointer(&imported);
  /* Translators: %s is "Imported 5 levels". */
  return g_strdup_printf(ngettext("%s, and skipped %u file", "%s, and skipped %u files", skipped),
                         imported, skipped);
}

/* NULL if there is nothing to say. */
static AdwToast *new_greeting(MwWindow *window, const MwLoaded *loaded) {
  if (loaded->native && loaded->warnings->len == 0)
    return NULL;
  g_autofree char *summary = summarize(loaded);
  AdwToast *toast = mw_toast_with_notes(GTK_WINDOW(window), summary, mw_report_on_loaded(loaded));
  if (loaded->warnings->len > 0)
    adw_toast_set_timeout(toast, 0);
  return toast;
}

void mw_open_imported(MwWindow *window, MwLoaded *loaded) {
  g_autoptr(MwDocument) document = mw_document_new(g_steal_pointer(&loaded->pack), NULL, TRUE);
  mw_document_protect_sources(document, loaded->sources);
  mw_leave_pack(window, document, NULL);
}

static void open_source(MwWindow *window, GFile *source) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MwTies) ties = mw_ties_new(NULL);
  g_autoptr(MwLoaded) loaded = mw_load_tied(source, ties, &error);
  if (!loaded) {
    mw_tell(GTK_WINDOW(window), _("The File Was Not Opened"), error->message);
    return;
  }
  AdwToast *greeting = new_greeting(window, loaded);
  g_autoptr(MwDocument) document =
      mw_document_new_tied(g_steal_pointer(&loaded->pack), ties, !loaded->native);
  mw_leave_pack(window, document, greeting);
}

void mw_open_file(MwWindow *window, GFile *file) {
  GtkWindow *other = mw_find_window_on(file, window);
  if (other)
    gtk_window_present(other);
  else
    open_source(window, file);
}

void mw_open_starter_pack(MwWindow *window) {
  g_autoptr(MwDocument) document = mw_document_new(mw_starter_pack_new(), NULL, FALSE);
  mw_leave_pack(window, document, NULL);
}

GtkFileChooser *mw_level_chooser_new(MwWindow *window, const char *title, const char *label) {
  GtkFileChooser *chooser =
      mw_chooser_new(GTK_WINDOW(window), title, GTK_FILE_CHOOSER_ACTION_OPEN, label);
  g_autoptr(GPtrArray) suffixes = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  for (const MwFormat *const *format = mw_formats; *format; format++)
    g_ptr_array_add(suffixes, (gpointer)((*format)->extension + strlen(".")));
  mw_chooser_add_filter(chooser, _("Packs and Levels"), (const char *const *)suffixes->pdata);
  mw_chooser_add_filter(chooser, _("All Files"), (const char *[]){NULL});
  mw_chooser_start_beside(chooser, mw_window_get_document(window));
  return chooser;
}

static void on_open_chosen(gpointer window, GListModel *files) {
  g_autoptr(GFile) file = g_list_model_get_item(files, 0);
  mw_open_file(window, file);
}

void mw_choose_and_open(MwWindow *window) {
  mw_chooser_show(mw_level_chooser_new(window, _("Open Pack"), _("_Open")), on_open_chosen, window);
}
