#include "app/theme/allowing.h"

#include "app/files/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *window; /* the question keeps it */
  MwChosenFunc allowed;
  GObject *listener;
} Request;

static void free_request(gpointer data) {
  Request *request = data;
  g_object_unref(request->listener);
  g_free(request);
}

static void choose_folder(GObject *question) {
  const Request *request = g_object_get_data(question, "request");
  mw_chooser_show(mw_chooser_new(request->window, _("Choose the Folder of the Pack and Its Theme"),
                                 GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Select")),
                  request->allowed, request->listener);
}

void mw_ask_for_theme_folder(GtkWindow *window, gboolean again, MwChosenFunc allowed,
                             gpointer listener) {
  AdwMessageDialog *question = mw_question_new(
      window, again ? _("That Folder Does Not Hold Both") : _("Allow Access to the Theme?"),
      _("Matchwright runs in a sandbox, and sees only the files that you choose. Choose the "
        "nearest folder that holds both the pack and its theme. It stays allowed from then on."));
  mw_question_add(question, "choose", _("Choose _Folder…"), ADW_RESPONSE_SUGGESTED);
  Request *request = g_new(Request, 1);
  *request = (Request){window, allowed, g_object_ref(listener)};
  g_object_set_data_full(G_OBJECT(question), "request", request, free_request);
  g_signal_connect(question, "response::choose", G_CALLBACK(choose_folder), NULL);
  gtk_window_present(GTK_WINDOW(question));
}
