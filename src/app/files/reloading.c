#include "app/files/reloading.h"

#include "app/files/dialogs.h"
#include "app/files/file-names.h"
#include "app/files/saving.h"

#include <glib/gi18n.h>

static void reload(MwWindow *window) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MwLoaded) loaded = mw_document_reload(mw_window_get_document(window), &error);
  if (!loaded) {
    mw_tell(GTK_WINDOW(window), _("The Pack Was Not Reloaded"), error->message);
    return;
  }
  MwNotes *notes = mw_notes_new();
  mw_notes_add_messages(notes, _("Warnings"), loaded->warnings);
  mw_window_show_toast(window,
                       mw_toast_with_notes(GTK_WINDOW(window),
                                           _("Reloaded. Undo brings back what was here"), notes));
}

/* Afterwards the pack counts as saved, so this is the last time that anybody asks. */
static void ask(MwWindow *window) {
  g_autofree char *name =
      mw_file_display_name(mw_document_get_file(mw_window_get_document(window)));
  g_autofree char *body = g_strdup_printf(
      _("“%s” has changes that are not saved. After a reload only Undo can bring them back, and "
        "once you close the pack they are lost for good."),
      name);
  AdwMessageDialog *question =
      mw_question_new(GTK_WINDOW(window), _("Replace Your Unsaved Changes?"), body);
  mw_question_add(question, "save-as", _("Save _As…"), ADW_RESPONSE_DEFAULT);
  mw_question_add(question, "reload", _("_Reload"), ADW_RESPONSE_DESTRUCTIVE);
  mw_listen(question, "response::save-as", mw_save_pack_as, window);
  mw_listen(question, "response::reload", reload, window);
  gtk_window_present(GTK_WINDOW(question));
}

void mw_reload_pack(MwWindow *window) {
  MwDocument *document = mw_window_get_document(window);
  if (!mw_document_get_file(document))
    return;
  mw_workspace_flush(mw_window_get_workspace(window));
  if (mw_document_is_modified(document))
    ask(window);
  else
    reload(window);
}
