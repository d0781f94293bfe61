#include "app/export/job.h"

#include "app/export/report.h"
#include "app/files/dialogs.h"
#include "app/widgets/toasts.h"
#include "export/choices.h"
#include "pack/error.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

/* The thread has it from the start of the task to its end. */
typedef struct {
  MwPack *pack;
  GFile *folder;
  MwExportOptions options;
  MwReview *review;
  MwExported *exported; /* if files were in the way, what replacing them would do */
} Job;

static void start(MwWindow *window, gboolean replace);

static void free_job(gpointer data) {
  Job *job = data;
  mw_pack_free(job->pack);
  g_object_unref(job->folder);
  g_clear_pointer(&job->review, mw_review_free);
  g_clear_pointer(&job->exported, mw_exported_free);
  g_free(job);
}

static void work(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  GError *error = NULL;
  job->exported = mw_export(job->pack, job->folder, &job->options, cancellable, &error);
  if (g_error_matches(error, MW_PACK_ERROR, MW_PACK_ERROR_IN_THE_WAY))
    job->exported = mw_rehearse_replacing(job->pack, job->folder, job->options, cancellable);
  if (error) {
    g_task_return_error(task, error);
    return;
  }
  job->review = mw_review_export(job->pack, &job->options, cancellable);
  g_task_return_boolean(task, TRUE);
}

static char *summarize(const MwReview *review, gboolean has_notes, const char *folder) {
  guint count = review->n_levels;
  return g_strdup_printf(
      review->problems->list->len > 0
          ? ngettext("Exported %u level to “%s”, despite errors",
                     "Exported %u levels to “%s”, despite errors", count)
      : has_notes ? ngettext("Exported %u level to “%s”, with warnings",
                             "Exported %u levels to “%s”, with warnings", count)
                  : ngettext("Exported %u level to “%s”", "Exported %u levels to “%s”", count),
      count, folder);
}

static void report_success(MwWindow *window, const Job *job) {
  g_autofree char *place = mw_file_place(job->folder);
  g_autofree char *name = g_path_get_basename(place);
  MwNotes *notes = mw_notes_new();
  mw_notes_add_messages(notes, _("Warnings"), job->exported->warnings);
  mw_notes_add_review(notes, job->review, job->pack, job->options.format);
  g_autofree char *text = summarize(job->review, !mw_notes_is_empty(notes), name);
  mw_notes_add_removed(notes, _("Files That Were Removed"), job->exported);
  mw_window_show_toast(window, mw_toast_with_notes(GTK_WINDOW(window), text, notes));
}

static void start_replacing(MwWindow *window) {
  start(window, TRUE);
}

static void offer_to_replace(MwWindow *window, const Job *job) {
  guint count = job->exported->foreign->len;
  g_autofree char *body = g_strdup_printf(
      ngettext(
          "%u file in the folder was not written by an export, or was changed since. If you "
          "replace it, it is lost for good.",
          "%u files in the folder were not written by an export, or were changed since. If you "
          "replace them, they are lost for good.",
          count),
      count);
  AdwMessageDialog *question = mw_question_new(GTK_WINDOW(window), _("Replace Files?"), body);
  g_autofree char *place = mw_file_place(job->folder);
  MwNotes *notes = mw_notes_new();
  mw_notes_add_foreign(notes, job->exported, place);
  mw_dialog_show_notes(question, notes);
  mw_question_add(question, "replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
  mw_listen(question, "response::replace", start_replacing, window);
  gtk_window_present(GTK_WINDOW(question));
}

static void report(MwWindow *window, const Job *job, const GError *error) {
  if (window)
    mw_window_show_toast(window, NULL);
  if (window && !error)
    report_success(window, job);
  else if (window && job->exported)
    offer_to_replace(window, job);
  else if (error)
    mw_tell(GTK_WINDOW(window), _("Nothing Was Exported"), error->message);
}

static void on_finished(GObject *unused, GAsyncResult *result, gpointer data) {
  g_autoptr(MwDocument) document = data;
  g_autoptr(GError) error = NULL;
  g_task_propagate_boolean(G_TASK(result), &error);
  if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    report(mw_find_window_showing(document), g_task_get_task_data(G_TASK(result)), error);
  g_application_release(g_application_get_default());
}

static GCancellable *supersede_last_export(MwDocument *document) {
  g_cancellable_cancel(g_object_get_data(G_OBJECT(document), "export"));
  GCancellable *cancellable = g_cancellable_new();
  g_object_set_data_full(G_OBJECT(document), "export", cancellable, g_object_unref);
  return cancellable;
}

static void start(MwWindow *window, gboolean replace) {
  MwDocument *document = mw_window_get_document(window);
  const MwExportChoices *choices = mw_export_choices_of(document);
  Job *job = g_new(Job, 1);
  *job = (Job){mw_pack_snapshot(mw_document_get_pack(document)), g_object_ref(choices->folder),
               mw_export_choices_options(choices)};
  job->options.replace = replace;

  AdwToast *progress = mw_toast_new(_("Exporting…"));
  adw_toast_set_timeout(progress, 0);
  mw_window_show_toast(window, progress);
  g_application_hold(g_application_get_default());
  g_autoptr(GTask) task =
      g_task_new(NULL, supersede_last_export(document), on_finished, g_object_ref(document));
  g_task_set_task_data(task, job, free_job);
  g_task_run_in_thread(task, work);
}

void mw_start_export(MwWindow *window) {
  start(window, FALSE);
}

void mw_export_after_save(MwWindow *window, GFile *old_file) {
  MwDocument *document = mw_window_get_document(window);
  g_autoptr(GError) error = NULL;
  if ((!old_file || !mw_document_is_in(document, old_file)) &&
      !mw_export_choices_move(document, old_file, &error))
    mw_tell(GTK_WINDOW(window), _("The Export Folder Will Not Be Remembered"), error->message);
  if (mw_export_choices_of(document)->on_save)
    mw_start_export(window);
}
