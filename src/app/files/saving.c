#include "app/files/saving.h"

#include "app/files/dialogs.h"

#include <glib/gi18n.h>

#define EXTENSION ".mwpack"

/* One save on its way through its dialogs, each of which passes it on or lets it drop. It is kept
 * on the window, where the next one replaces it. */
typedef struct {
  GFile *file;
  gboolean closing;
  MwDocument *successor;
  AdwToast *greeting;
} Errand;

static void free_errand(gpointer data) {
  Errand *errand = data;
  g_clear_object(&errand->file);
  g_clear_object(&errand->successor);
  g_clear_object(&errand->greeting);
  g_free(errand);
}

static Errand *begin_errand(MwWindow *window) {
  mw_workspace_flush(mw_window_get_workspace(window));
  Errand *errand = g_new0(Errand, 1);
  g_object_set_data_full(G_OBJECT(window), "errand", errand, free_errand);
  return errand;
}

static Errand *errand_of(MwWindow *window) {
  return g_object_get_data(G_OBJECT(window), "errand");
}

static void finish_errand(MwWindow *window) {
  Errand *errand = errand_of(window);
  g_autoptr(MwDocument) successor = g_steal_pointer(&errand->successor);
  if (successor)
    mw_workspace_set_document(mw_window_get_workspace(window), successor);
  if (errand->greeting)
    mw_window_show_toast(window, g_steal_pointer(&errand->greeting));
  if (errand->closing)
    gtk_window_destroy(GTK_WINDOW(window));
}

void mw_note_comments(MwDocument *document) {
  g_object_set_data(G_OBJECT(document), "has-comments", GINT_TO_POINTER(TRUE));
}

static void write_file(MwWindow *window) {
  MwDocument *document = mw_window_get_document(window);
  g_autoptr(GError) error = NULL;
  if (!mw_document_save(document, errand_of(window)->file, &error)) {
    mw_tell(GTK_WINDOW(window), _("The Pack Was Not Saved"), error->message);
    return;
  }
  g_object_set_data(G_OBJECT(document), "has-comments", NULL);
  finish_errand(window);
}

static void confirm_writing(MwWindow *window, const char *heading, const char *body,
                            const char *label) {
  AdwMessageDialog *question = mw_question_new(GTK_WINDOW(window), heading, body);
  mw_question_add(question, "write", label, ADW_RESPONSE_DESTRUCTIVE);
  mw_listen(question, "response::write", write_file, window);
  gtk_window_present(GTK_WINDOW(question));
}

static void write_unless_comments(MwWindow *window) {
  MwDocument *document = mw_window_get_document(window);
  if (g_object_get_data(G_OBJECT(document), "has-comments") &&
      g_file_equal(errand_of(window)->file, mw_document_get_file(document)))
    confirm_writing(window, _("Save Without Comments?"),
                    _("The file has comments, and saving does not keep them. Text in a level’s "
                      "“notes” is kept."),
                    _("_Save"));
  else
    write_file(window);
}

static void on_file_chosen(gpointer window, GListModel *files) {
  g_autoptr(GFile) chosen = g_list_model_get_item(files, 0);
  g_autofree char *uri = g_file_get_uri(chosen);
  gboolean as_typed = g_str_has_suffix(uri, EXTENSION);
  g_autofree char *completed = g_strconcat(uri, as_typed ? "" : EXTENSION, NULL);
  g_autoptr(GFile) file = g_file_new_for_uri(completed);
  g_set_object(&errand_of(window)->file, file);

  /* The chooser asked only about the name as it was typed. */
  if (!as_typed && g_file_query_exists(file, NULL)) {
    g_autofree char *name = g_file_get_parse_name(file);
    g_autofree char *body = g_strdup_printf(_("%s already exists."), name);
    confirm_writing(window, _("Replace the File?"), body, _("_Replace"));
  } else {
    write_unless_comments(window);
  }
}

static char *suggest_file_name(const MwPack *pack) {
  enum { LONGEST = 60 };
  g_autofree char *stem =
      g_utf8_substring(pack->name, 0, MIN(LONGEST, g_utf8_strlen(pack->name, -1)));
  g_strstrip(g_strdelimit(stem, "/\\\n\r\t.", ' '));
  return g_strconcat(*stem ? stem : _("Untitled Pack"), EXTENSION, NULL);
}

static void choose_file(MwWindow *window) {
  MwDocument *document = mw_window_get_document(window);
  GtkFileChooser *chooser =
      mw_chooser_new(GTK_WINDOW(window), _("Save Pack"), GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"));
  if (mw_document_get_file(document)) {
    gtk_file_chooser_set_file(chooser, mw_document_get_file(document), NULL);
  } else {
    g_autofree char *name = suggest_file_name(mw_document_get_pack(document));
    gtk_file_chooser_set_current_name(chooser, name);
  }
  mw_chooser_show(chooser, on_file_chosen, window);
}

static void save_in_place(MwWindow *window) {
  GFile *file = mw_document_get_file(mw_window_get_document(window));
  g_set_object(&errand_of(window)->file, file);
  if (file)
    write_unless_comments(window);
  else
    choose_file(window);
}

void mw_save_pack(MwWindow *window) {
  begin_errand(window);
  save_in_place(window);
}

void mw_save_pack_as(MwWindow *window) {
  begin_errand(window);
  choose_file(window);
}

void mw_leave_pack(MwWindow *window, MwDocument *successor, AdwToast *greeting) {
  Errand *errand = begin_errand(window);
  errand->closing = !successor;
  errand->greeting = greeting;
  g_set_object(&errand->successor, successor);
  MwDocument *document = mw_window_get_document(window);
  if (!document || !mw_document_is_modified(document)) {
    finish_errand(window);
    return;
  }
  AdwMessageDialog *question = mw_question_new(GTK_WINDOW(window), _("Save Changes?"),
                                               _("The open pack has changes that are not saved. If "
                                                 "you discard them, they are lost for good."));
  mw_question_add(question, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  mw_question_add(question, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);
  mw_listen(question, "response::discard", finish_errand, window);
  mw_listen(question, "response::save", save_in_place, window);
  gtk_window_present(GTK_WINDOW(question));
}
