#include "app/files/restoring.h"

#include "app/application.h"
#include "app/files/bookmark.h"
#include "app/files/dialogs.h"
#include "app/files/leaving.h"
#include "app/widgets/toasts.h"
#include "pack/files.h"
#include "pack/sandbox/portal.h"

#include <glib/gi18n.h>

/* The dialog that is up owns the copies that are still to be answered, and is about the first. If
 * it goes unanswered, they are all left for later. */
#define COPIES "copies"

static void offer_first(MwWindow *window, GPtrArray *copies);

static void present(MwWindow *window, AdwMessageDialog *question, GPtrArray *copies,
                    void (*on_response)(MwWindow *, const char *, GObject *)) {
  adw_message_dialog_set_response_label(question, "cancel", _("_Later"));
  g_object_set_data_full(G_OBJECT(question), COPIES, g_ptr_array_ref(copies),
                         (GDestroyNotify)g_ptr_array_unref);
  mw_listen(question, "response", on_response, window);
  gtk_window_present(GTK_WINDOW(question));
}

static void offer_next(MwWindow *window, GPtrArray *copies) {
  g_ptr_array_remove_index(copies, 0);
  if (copies->len > 0 && gtk_widget_get_visible(GTK_WIDGET(window)))
    offer_first(window, copies);
}

static void discard_or_leave(MwWindow *window, const char *response, GObject *question) {
  GPtrArray *copies = g_object_get_data(question, COPIES);
  if (g_str_equal(response, "discard"))
    mw_recovery_discard(copies->pdata[0]);
  offer_next(window, copies);
}

static void report_damage(MwWindow *window, GPtrArray *copies, const GError *error) {
  g_autofree char *body = g_strdup_printf(
      _("%s\n\nThe copy stays where it is, and may be mended in a text editor."), error->message);
  AdwMessageDialog *question =
      mw_question_new(GTK_WINDOW(window), _("The Recovery Copy Cannot Be Read"), body);
  mw_question_add(question, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  present(window, question, copies, discard_or_leave);
}

/* The pack takes the place of its saved self, or of a welcome page, and else of nothing. */
static MwWindow *choose_window(MwWindow *asking, GtkWindow *on_its_file) {
  if (on_its_file)
    return MW_WINDOW(on_its_file);
  if (!mw_window_get_document(asking))
    return asking;
  return mw_application_add_window(MW_APPLICATION(gtk_window_get_application(GTK_WINDOW(asking))));
}

/* Takes the pack, and returns the window that it went to. */
static MwWindow *restore(MwWindow *asking, MwRecovery *copy, MwPack *pack) {
  g_autoptr(MwRecoveryNote) note = mw_recovery_read_note(copy);
  g_autoptr(MwTies) ties = note ? mw_ties_copy(note->ties) : mw_ties_new(NULL);
  GtkWindow *on_its_file = ties->file ? mw_find_window_on(ties->file, NULL) : NULL;
  const char *greeting = _("Restored. The pack is not saved yet");
  if (on_its_file && mw_window_has_unsaved_work(MW_WINDOW(on_its_file))) {
    on_its_file = NULL;
    mw_ties_set_file(ties, NULL, NULL, FALSE);
    greeting = _("Restored without its file, which has unsaved changes in another window");
  }
  MwWindow *window = choose_window(asking, on_its_file);
  mw_recovery_note_relink(note, pack);
  g_autoptr(MwDocument) document = mw_document_new_tied(pack, ties, TRUE);
  mw_leave_pack(window, document, mw_toast_new(greeting));
  mw_keeper_adopt(mw_window_get_keeper(window), copy);
  mw_turn_to_level(mw_window_get_workspace(window), note ? note->level : NULL);
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static void on_answer(MwWindow *window, const char *response, GObject *question) {
  if (!g_str_equal(response, "restore")) {
    discard_or_leave(window, response, question);
    return;
  }
  GPtrArray *copies = g_object_get_data(question, COPIES);
  g_autoptr(GError) error = NULL;
  g_autoptr(MwLoaded) loaded = mw_load(mw_recovery_get_file(copies->pdata[0]), &error);
  if (loaded)
    offer_next(restore(window, copies->pdata[0], g_steal_pointer(&loaded->pack)), copies);
  else
    report_damage(window, copies, error);
}

static char *describe(MwRecovery *copy) {
  g_autoptr(MwRecoveryNote) note = mw_recovery_read_note(copy);
  g_autoptr(GDateTime) time = mw_recovery_read_time(copy);
  /* Translators: a date and time, as for g_date_time_format(). */
  g_autofree char *when = time ? g_date_time_format(time, _("%-e %B %Y, %H:%M")) : g_strdup("?");
  if (!note)
    return g_strdup_printf(_("A pack has unsaved changes from %s.\n\nThe note of its name and file "
                             "is damaged, or from a later release."),
                           when);
  const char *name = *note->name ? note->name : _("Untitled Pack");
  if (!note->ties->file)
    return g_strdup_printf(_("“%s” has unsaved changes from %s.\n\nIt was never saved."), name,
                           when);
  g_autofree char *file = mw_file_place(note->ties->file);
  return g_strdup_printf(_("“%s” has unsaved changes from %s.\n\nIts file is %s"), name, when,
                         file);
}

static void offer_first(MwWindow *window, GPtrArray *copies) {
  g_autofree char *body = describe(copies->pdata[0]);
  AdwMessageDialog *question =
      mw_question_new(GTK_WINDOW(window), _("Restore Unsaved Work?"), body);
  mw_question_add(question, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  mw_question_add(question, "restore", _("_Restore"), ADW_RESPONSE_SUGGESTED);
  present(window, question, copies, on_answer);
}

gboolean mw_offer_recovery(MwWindow *window) {
  g_autoptr(GPtrArray) copies = mw_recovery_claim_abandoned();
  if (copies->len > 0)
    offer_first(window, copies);
  return copies->len > 0;
}

void mw_look_for_recovery(MwWindow *window) {
  if (!mw_offer_recovery(window))
    mw_window_show_toast(window, mw_toast_new(_("No unsaved work was left behind")));
}
