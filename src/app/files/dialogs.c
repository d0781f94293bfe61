#include "app/files/dialogs.h"

#include <glib/gi18n.h>

static AdwMessageDialog *new_dialog(GtkWindow *parent, const char *heading, const char *body,
                                    const char *close_label) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
  /* libadwaita 1.2 still uses the parent after an answer that has closed it. */
  g_object_set_data_full(G_OBJECT(dialog), "parent", g_object_ref(parent), g_object_unref);
  adw_message_dialog_add_response(dialog, "cancel", close_label);
  adw_message_dialog_set_close_response(dialog, "cancel");
  adw_message_dialog_set_default_response(dialog, "cancel");
  return dialog;
}

void mw_tell(GtkWindow *parent, const char *heading, const char *body) {
  gtk_window_present(GTK_WINDOW(new_dialog(parent, heading, body, _("_Close"))));
}

static char *join_messages(const char *const *messages) {
  enum { MOST_SHOWN = 200 };
  guint count = g_strv_length((char **)messages);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < MIN(count, MOST_SHOWN); i++)
    g_string_append_printf(text, "%s%s", i ? "\n\n" : "", messages[i]);
  if (count > MOST_SHOWN) {
    g_string_append(text, "\n\n");
    g_string_append_printf(text, ngettext("…and %u more.", "…and %u more.", count - MOST_SHOWN),
                           count - MOST_SHOWN);
  }
  return g_string_free(text, FALSE);
}

void mw_tell_list(GtkWindow *parent, const char *heading, const char *const *messages) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(MW_UI("message-list"));
  g_autofree char *text = join_messages(messages);
  gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "messages")), text);
  AdwMessageDialog *dialog = new_dialog(parent, heading, NULL, _("_Close"));
  adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(gtk_builder_get_object(builder, "list")));
  gtk_window_present(GTK_WINDOW(dialog));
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
