#include "app/files/saving.h"

#include "app/export/job.h"
#include "app/files/choosers.h"
#include "app/files/dialogs.h"
#include "app/files/file-names.h"
#include "pack/formats/format.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

/* One save on its way through its dialogs. The dialog that is up owns it, so a cancel ends it. */
#define MW_TYPE_SAVE (mw_save_get_type())
G_DECLARE_FINAL_TYPE(MwSave, mw_save, MW, SAVE, GObject)

struct _MwSave {
  GObject parent_instance;
  MwWindow *window; /* weak: a portal's file chooser can outlive it */
  MwDocument *document;
  GFile *file;
  char *expendable; /* the fingerprint of the changed file that the user is asked about */
  GClosure *on_saved;
};

G_DEFINE_FINAL_TYPE(MwSave, mw_save, G_TYPE_OBJECT)

static void mw_save_finalize(GObject *object) {
  MwSave *self = MW_SAVE(object);
  g_clear_weak_pointer(&self->window);
  g_clear_object(&self->document);
  g_clear_object(&self->file);
  g_free(self->expendable);
  g_clear_pointer(&self->on_saved, g_closure_unref);
  G_OBJECT_CLASS(mw_save_parent_class)->finalize(object);
}

static void mw_save_class_init(MwSaveClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_save_finalize;
}

static void mw_save_init(MwSave *self) {}

static MwSave *begin_save(MwWindow *window) {
  mw_workspace_flush(mw_window_get_workspace(window));
  MwSave *self = g_object_new(MW_TYPE_SAVE, NULL);
  g_set_weak_pointer(&self->window, window);
  self->document = g_object_ref(mw_window_get_document(window));
  return self;
}

static void hand_to_dialog(MwSave *self, gpointer dialog) {
  g_object_set_data_full(dialog, "save", g_object_ref(self), g_object_unref);
}

static void write_file(MwSave *self);
static void choose_file(MwSave *self);

static void ask(MwSave *self, AdwMessageDialog *question) {
  hand_to_dialog(self, question);
  mw_listen(question, "response::write", write_file, self);
  mw_listen(question, "response::choose", choose_file, self);
  gtk_window_present(GTK_WINDOW(question));
}

/* What it means comes first, and the path last, though an error's message begins with that. */
static AdwMessageDialog *new_report(MwSave *self, const char *heading, const char *meaning,
                                    const char *cause) {
  g_autofree char *place = mw_file_place(self->file);
  g_autofree char *prefix = g_strconcat(place, ": ", NULL);
  if (g_str_has_prefix(cause, prefix))
    cause += strlen(prefix);
  g_autofree char *body = g_strjoin("\n\n", meaning, cause, place, NULL);
  return mw_question_new(GTK_WINDOW(self->window), heading, body);
}

static void report_failure(MwSave *self, const char *cause) {
  AdwMessageDialog *question =
      new_report(self, _("The Pack Was Not Saved"),
                 _("Your work is still here, and nothing on the disk has changed."), cause);
  mw_question_add(question, "choose", _("Save _As…"), ADW_RESPONSE_SUGGESTED);
  ask(self, question);
}

static void report_loose_theme(MwSave *self, const char *cause) {
  AdwMessageDialog *question = new_report(
      self, _("The Pack May Not Find Its Theme"),
      _("The levels were saved, but the path to the theme was not brought up to date."), cause);
  mw_question_add(question, "write", _("Sa_ve Again"), ADW_RESPONSE_SUGGESTED);
  ask(self, question);
}

/* The answer holds for the file as it is now. If it changes again meanwhile, this asks again. */
static void ask_about_change(MwSave *self) {
  g_free(self->expendable);
  self->expendable = mw_fingerprint_file(self->file);
  mw_document_notice_file(self->document, self->expendable);
  g_autofree char *name = mw_file_display_name(self->file);
  g_autofree char *body = g_strdup_printf(
      _("Another program has changed “%s” since it was opened or saved here. If you overwrite it, "
        "those changes are lost."),
      name);
  AdwMessageDialog *question =
      mw_question_new(GTK_WINDOW(self->window), _("Overwrite the Changed File?"), body);
  mw_question_add(question, "choose", _("Save _As…"), ADW_RESPONSE_DEFAULT);
  mw_question_add(question, "write", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE);
  ask(self, question);
}

/* The portal tells where a file lies only once it exists, and the path to a theme depends on it. */
static gboolean needs_two_writes(MwSave *self) {
  return mw_document_get_pack(self->document)->theme.index && mw_portal_is_lone(self->file) &&
         !g_file_query_exists(self->file, NULL);
}

static void write_file(MwSave *self) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) old_file = NULL;
  g_set_object(&old_file, mw_document_get_file(self->document));
  gboolean writes_twice = needs_two_writes(self);
  if (!mw_document_save_over(self->document, self->file, self->expendable, &error)) {
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
      ask_about_change(self);
    else
      report_failure(self, error->message);
    return;
  }
  gboolean is_whole = !writes_twice || mw_document_save(self->document, self->file, &error);
  if (self->document == mw_window_get_document(self->window))
    mw_export_after_save(self->window, old_file);
  if (!is_whole) {
    report_loose_theme(self, error->message);
  } else if (self->on_saved) {
    g_auto(GValue) instance = G_VALUE_INIT;
    g_value_init_from_instance(&instance, self);
    g_closure_invoke(self->on_saved, NULL, 1, &instance, NULL);
  }
}

static void confirm_writing(MwSave *self, const char *heading, const char *body,
                            const char *label) {
  AdwMessageDialog *question = mw_question_new(GTK_WINDOW(self->window), heading, body);
  mw_question_add(question, "write", label, ADW_RESPONSE_DESTRUCTIVE);
  ask(self, question);
}

static void write_unless_comments(MwSave *self) {
  if (mw_document_get_ties(self->document)->has_comments &&
      mw_document_is_in(self->document, self->file))
    confirm_writing(self, _("Save Without Comments?"),
                    _("The file has comments, and saving does not keep them. Text in a level’s "
                      "“notes” is kept."),
                    _("_Save"));
  else
    write_file(self);
}

static void on_file_chosen(gpointer data, GListModel *files) {
  MwSave *self = data;
  if (!self->window)
    return;
  g_autoptr(GFile) chosen = g_list_model_get_item(files, 0);
  g_autofree char *uri = g_file_get_uri(chosen);
  /* The portal grants the name as it was typed, and no other. */
  gboolean as_typed = g_str_has_suffix(uri, mw_format_pack.extension) || mw_portal_is_lone(chosen);
  g_autofree char *completed = g_strconcat(uri, as_typed ? "" : mw_format_pack.extension, NULL);
  g_clear_object(&self->file);
  g_clear_pointer(&self->expendable, g_free);
  self->file = g_file_new_for_uri(completed);

  if (mw_find_window_on(self->file, self->window)) {
    report_failure(self,
                   _("The file is open in another window. Close that, or choose another name."));
  } else if (!as_typed && g_file_query_exists(self->file, NULL)) {
    /* The chooser asked only about the name as it was typed. */
    g_autofree char *name = mw_file_place(self->file);
    g_autofree char *body = g_strdup_printf(_("%s already exists."), name);
    confirm_writing(self, _("Replace the File?"), body, _("_Replace"));
  } else {
    write_unless_comments(self);
  }
}

static char *suggest_file_name(const MwPack *pack) {
  enum { LONGEST = 60 };
  g_autofree char *stem =
      g_utf8_substring(pack->name, 0, MIN(LONGEST, g_utf8_strlen(pack->name, -1)));
  g_strstrip(g_strdelimit(stem, "/\\\n\r\t.", ' '));
  return g_strconcat(*stem ? stem : _("Untitled Pack"), mw_format_pack.extension, NULL);
}

static void choose_file(MwSave *self) {
  GtkFileChooser *chooser = mw_chooser_new(GTK_WINDOW(self->window), _("Save Pack"),
                                           GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"));
  mw_chooser_add_filter(chooser, _("Packs"),
                        (const char *[]){mw_format_pack.extension + strlen("."), NULL});
  mw_chooser_add_filter(chooser, _("All Files"), (const char *[]){NULL});
  GFile *file = mw_document_get_file(self->document);
  if (file && g_file_query_exists(file, NULL)) {
    gtk_file_chooser_set_file(chooser, file, NULL);
  } else {
    /* The chooser would greet a folder that is gone with an error of its own. */
    g_autofree char *name =
        file ? mw_file_display_name(file) : suggest_file_name(mw_document_get_pack(self->document));
    gtk_file_chooser_set_current_name(chooser, name);
  }
  hand_to_dialog(self, chooser);
  mw_chooser_show(chooser, on_file_chosen, self);
}

void mw_save_pack_then(MwWindow *window, GClosure *on_saved) {
  g_autoptr(MwSave) self = begin_save(window);
  if (on_saved) {
    self->on_saved = g_closure_ref(on_saved);
    g_closure_sink(on_saved);
    g_closure_set_marshal(on_saved, g_cclosure_marshal_VOID__VOID);
  }
  if (g_set_object(&self->file, mw_document_get_file(self->document)))
    write_unless_comments(self);
  else
    choose_file(self);
}

void mw_save_pack(MwWindow *window) {
  mw_save_pack_then(window, NULL);
}

void mw_save_pack_as(MwWindow *window) {
  g_autoptr(MwSave) self = begin_save(window);
  choose_file(self);
}
