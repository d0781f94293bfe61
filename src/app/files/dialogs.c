#include "app/files/dialogs.h"

#include "app/widgets/appearance.h"
#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

static AdwMessageDialog *new_dialog(GtkWindow *parent, const char *heading, const char *body,
                                    const char *close_label) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
  /* libadwaita 1.2 still uses the parent after an answer that has closed it. */
  if (parent)
    g_object_set_data_full(G_OBJECT(dialog), "parent", g_object_ref(parent), g_object_unref);
  else
    gtk_application_add_window(GTK_APPLICATION(g_application_get_default()), GTK_WINDOW(dialog));
  adw_message_dialog_add_response(dialog, "cancel", close_label);
  adw_message_dialog_set_close_response(dialog, "cancel");
  adw_message_dialog_set_default_response(dialog, "cancel");
  return dialog;
}

void mw_tell(GtkWindow *parent, const char *heading, const char *body) {
  gtk_window_present(GTK_WINDOW(new_dialog(parent, heading, body, _("_Close"))));
}

void mw_dialog_show_notes(AdwMessageDialog *dialog, MwNotes *notes) {
  enum { WIDTH = 480, MARGINS = 60, MOST_HEIGHT = 420 };
  g_autoptr(MwNotes) owned = g_object_ref_sink(notes);
  if (mw_notes_is_empty(owned))
    return;
  GtkWidget *scroller = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", FALSE,
      "propagate-natural-height", TRUE, "max-content-height", MOST_HEIGHT, "width-request",
      mw_widget_grow(dialog, WIDTH), "child", owned, NULL);
  gtk_widget_add_css_class(scroller, "notes-scroller");
  adw_message_dialog_set_extra_child(dialog, scroller);
  /* Left to itself, libadwaita 1.9 forgets the frame that it has where there is no compositor. */
  gtk_window_set_default_size(GTK_WINDOW(dialog), WIDTH + MARGINS, -1);
}

static void on_details(GtkWindow *parent, AdwToast *toast) {
  AdwMessageDialog *dialog = new_dialog(parent, NULL, NULL, _("_Close"));
  adw_message_dialog_set_heading(dialog, adw_toast_get_title(toast));
  adw_message_dialog_set_heading_use_markup(dialog, TRUE); /* a toast's title is escaped */
  g_autoptr(MwNotes) notes = g_object_steal_data(G_OBJECT(toast), "notes");
  if (notes)
    mw_dialog_show_notes(dialog, notes);
  gtk_window_present(GTK_WINDOW(dialog));
}

AdwToast *mw_toast_with_notes(GtkWindow *parent, const char *text, MwNotes *notes) {
  enum { SECONDS_TO_NOTICE_THE_BUTTON = 12 };
  AdwToast *toast = mw_toast_new(text);
  g_object_set_data_full(G_OBJECT(toast), "notes", g_object_ref_sink(notes), g_object_unref);
  if (!mw_notes_is_empty(notes)) {
    adw_toast_set_timeout(toast, SECONDS_TO_NOTICE_THE_BUTTON);
    adw_toast_set_button_label(toast, _("_Details"));
    mw_listen(toast, "button-clicked", on_details, parent);
  }
  return toast;
}

GtkWindow *mw_find_dialog(GtkWindow *parent, const char *name) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *link = windows; link; link = link->next)
    if (gtk_window_get_transient_for(link->data) == parent && gtk_widget_get_visible(link->data) &&
        (!name || g_str_equal(gtk_widget_get_name(link->data), name)))
      return link->data;
  return NULL;
}

AdwMessageDialog *mw_question_new(GtkWindow *parent, const char *heading, const char *body) {
  return new_dialog(parent, heading, body, _("_Cancel"));
}

void mw_question_add(AdwMessageDialog *question, const char *response, const char *label,
                     AdwResponseAppearance appearance) {
  adw_message_dialog_add_response(question, response, label);
  adw_message_dialog_set_response_appearance(question, response, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response(question, response);
}

GtkFileChooser *mw_chooser_new(GtkWindow *parent, const char *title, GtkFileChooserAction action,
                               const char *accept_label) {
  GtkFileChooserNative *native =
      gtk_file_chooser_native_new(title, parent, action, accept_label, NULL);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
  return GTK_FILE_CHOOSER(native);
}

void mw_chooser_start_beside(GtkFileChooser *chooser, MwDocument *document) {
  GFile *file = document ? mw_document_get_file(document) : NULL;
  g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
  if (folder)
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
}

void mw_chooser_add_filter(GtkFileChooser *chooser, const char *name, const char *const *suffixes) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  if (!*suffixes)
    gtk_file_filter_add_pattern(filter, "*");
  for (; *suffixes; suffixes++)
    gtk_file_filter_add_suffix(filter, *suffixes);
  gtk_file_chooser_add_filter(chooser, filter);
}

typedef struct {
  MwChosenFunc chosen;
  GWeakRef listener;
} Choice;

static void on_chooser_response(GtkFileChooser *chooser, int response, Choice *choice) {
  g_autoptr(GObject) listener = g_weak_ref_get(&choice->listener);
  g_autoptr(GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(chooser) : NULL;
  if (listener && files && g_list_model_get_n_items(files) > 0)
    choice->chosen(listener, files);
  g_weak_ref_clear(&choice->listener);
  g_free(choice);
  g_object_unref(chooser);
}

void mw_chooser_show(GtkFileChooser *chooser, MwChosenFunc chosen, gpointer listener) {
  Choice *choice = g_new(Choice, 1);
  choice->chosen = chosen;
  g_weak_ref_init(&choice->listener, listener);
  g_signal_connect(chooser, "response", G_CALLBACK(on_chooser_response), choice);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
