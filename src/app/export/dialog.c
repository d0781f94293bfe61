#include "app/export/dialog.h"

#include "app/export/job.h"
#include "app/export/report.h"
#include "app/files/choosers.h"
#include "app/files/dialogs.h"
#include "export/choices.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

struct _MwExportDialog {
  AdwWindow parent_instance;
  AdwComboRow *format;
  AdwActionRow *folder_row;
  GtkWidget *vectors_row, *art_row, *accept;
  GtkSwitch *vectors, *art, *on_save;
  GtkStack *review_pages;
  MwNotes *notes;

  GPtrArray *formats; /* those of the list */
  GFile *folder;
  GCancellable *reviewing;
};

G_DEFINE_FINAL_TYPE(MwExportDialog, mw_export_dialog, ADW_TYPE_WINDOW)

static MwWindow *window_of(MwExportDialog *self) {
  return MW_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self)));
}

static MwExportChoices choices_of(MwExportDialog *self) {
  return (MwExportChoices){self->folder,
                           self->formats->pdata[adw_combo_row_get_selected(self->format)],
                           gtk_switch_get_active(self->vectors), gtk_switch_get_active(self->art),
                           gtk_switch_get_active(self->on_save)};
}

/* The review */

typedef struct {
  MwPack *pack;
  GFile *folder;
  MwExportOptions options;
} Subject;

static void free_subject(gpointer data) {
  Subject *subject = data;
  mw_pack_free(subject->pack);
  g_clear_object(&subject->folder);
  g_free(subject);
}

static void review(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable) {
  const Subject *subject = data;
  MwForecast *found =
      mw_forecast_export(subject->pack, subject->folder, subject->options, cancellable);
  g_task_return_pointer(task, found, found ? (GDestroyNotify)mw_forecast_free : NULL);
}

/* A dialog that has closed has cancelled its review, and is not touched. */
static void on_reviewed(GObject *unused, GAsyncResult *result, gpointer dialog) {
  g_autoptr(MwForecast) found = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!found)
    return;
  MwExportDialog *self = dialog;
  const Subject *subject = g_task_get_task_data(G_TASK(result));
  mw_notes_clear(self->notes);
  mw_notes_add_forecast(self->notes, found, subject->pack, subject->options.format);
  gtk_stack_set_visible_child_name(self->review_pages,
                                   mw_notes_is_empty(self->notes) ? "clean" : "notes");
}

static void on_choices_changed(MwExportDialog *self) {
  MwExportChoices choices = choices_of(self);
  gtk_widget_set_sensitive(self->vectors_row, choices.format == &mw_format_portable_json);
  gtk_widget_set_sensitive(self->art_row, choices.format == &mw_format_portable_json);
  gtk_stack_set_visible_child_name(self->review_pages, "pending");

  mw_cancel(&self->reviewing);
  self->reviewing = g_cancellable_new();
  Subject *subject = g_new(Subject, 1);
  *subject = (Subject){
      mw_pack_snapshot(mw_document_get_pack(mw_window_get_document(window_of(self)))),
      self->folder ? g_object_ref(self->folder) : NULL, mw_export_choices_options(&choices)};
  g_autoptr(GTask) task = g_task_new(NULL, self->reviewing, on_reviewed, self);
  g_task_set_task_data(task, subject, free_subject);
  g_task_run_in_thread(task, review);
}

/* The choices */

static void set_folder(MwExportDialog *self, GFile *folder) {
  g_set_object(&self->folder, folder);
  g_autofree char *place = folder ? mw_file_place(folder) : g_strdup(_("None chosen yet"));
  g_autofree char *markup = g_markup_escape_text(place, -1);
  adw_action_row_set_subtitle(self->folder_row, markup);
  gtk_widget_set_sensitive(self->accept, folder != NULL);
}

static void on_folder_chosen(gpointer dialog, GListModel *folders) {
  MwExportDialog *self = dialog;
  g_autoptr(GFile) folder = g_list_model_get_item(folders, 0);
  set_folder(self, folder);
  on_choices_changed(self);
  gtk_widget_grab_focus(self->accept);
}

static void on_choose_folder(MwExportDialog *self) {
  GtkFileChooser *chooser = mw_chooser_new(GTK_WINDOW(self), _("Choose the Export’s Folder"),
                                           GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Select"));
  if (self->folder)
    gtk_file_chooser_set_current_folder(chooser, self->folder, NULL);
  else
    mw_chooser_start_beside(chooser, mw_window_get_document(window_of(self)));
  mw_chooser_show(chooser, on_folder_chosen, self);
}

static void on_accept(MwExportDialog *self) {
  MwWindow *window = window_of(self);
  MwExportChoices choices = choices_of(self);
  g_autoptr(GError) error = NULL;
  mw_export_choices_set(mw_window_get_document(window), &choices, &error);
  gtk_window_destroy(GTK_WINDOW(self));
  mw_start_export(window);
  if (error)
    mw_tell(GTK_WINDOW(window), _("The Export Folder Will Not Be Remembered"), error->message);
}

static void show_choices(MwExportDialog *self, const MwExportChoices *choices) {
  guint position = 0;
  g_ptr_array_find(self->formats, choices->format, &position);
  adw_combo_row_set_selected(self->format, position);
  set_folder(self, choices->folder);
  gtk_switch_set_active(self->vectors, choices->vectors);
  gtk_switch_set_active(self->art, choices->art);
  gtk_switch_set_active(self->on_save, choices->on_save);
}

void mw_export_dialog_present(MwWindow *window) {
  mw_workspace_flush(mw_window_get_workspace(window));
  MwExportDialog *self = g_object_new(MW_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  show_choices(self, mw_export_choices_of(mw_window_get_document(window)));
  mw_listen(self->format, "notify::selected", on_choices_changed, self);
  mw_listen(self->vectors, "notify::active", on_choices_changed, self);
  mw_listen(self->art, "notify::active", on_choices_changed, self);
  mw_listen(mw_window_get_workspace(window), "document-replaced", gtk_window_destroy, self);
  on_choices_changed(self);
  gtk_widget_grab_focus(self->folder ? self->accept : GTK_WIDGET(self->folder_row));
  gtk_window_present(GTK_WINDOW(self));
}

static void mw_export_dialog_dispose(GObject *object) {
  MwExportDialog *self = MW_EXPORT_DIALOG(object);
  if (self->format)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->format), self);
  mw_cancel(&self->reviewing);
  g_clear_object(&self->folder);
  g_clear_pointer(&self->formats, g_ptr_array_unref);
  G_OBJECT_CLASS(mw_export_dialog_parent_class)->dispose(object);
}

static void mw_export_dialog_class_init(MwExportDialogClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_export_dialog_dispose;
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
  mw_ensure_types(MW_TYPE_NOTES);
  mw_class_set_template(klass, "export-dialog");
  mw_class_bind_child(klass, MwExportDialog, format);
  mw_class_bind_child(klass, MwExportDialog, folder_row);
  mw_class_bind_child(klass, MwExportDialog, vectors_row);
  mw_class_bind_child(klass, MwExportDialog, art_row);
  mw_class_bind_child(klass, MwExportDialog, accept);
  mw_class_bind_child(klass, MwExportDialog, vectors);
  mw_class_bind_child(klass, MwExportDialog, art);
  mw_class_bind_child(klass, MwExportDialog, on_save);
  mw_class_bind_child(klass, MwExportDialog, review_pages);
  mw_class_bind_child(klass, MwExportDialog, notes);
  mw_class_bind_callback(klass, on_choose_folder);
  mw_class_bind_callback(klass, on_accept);
}

static void mw_export_dialog_init(MwExportDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->formats = g_ptr_array_new();
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  for (const MwFormat *const *format = mw_formats; *format; format++) {
    if ((*format)->target) {
      g_ptr_array_add(self->formats, (gpointer)*format);
      gtk_string_list_append(labels, _((*format)->label));
    }
  }
  adw_combo_row_set_model(self->format, G_LIST_MODEL(labels));
}
