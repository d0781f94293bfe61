#include "app/files/choosers.h"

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
