#include "app/files/leaving.h"

#include "app/files/bookmark.h"
#include "app/files/dialogs.h"
#include "app/files/saving.h"

#include <glib/gi18n.h>

#define QUESTION "save-changes"

/* Reference counted: the question holds it, and then the save that it may lead to. */
typedef struct {
  MwWindow *window; /* weak */
  MwDocument *successor;
  AdwToast *greeting;
  gboolean quits;
} Departure;

static void clear_departure(gpointer data) {
  Departure *departure = data;
  g_clear_weak_pointer(&departure->window);
  g_clear_object(&departure->successor);
  g_clear_object(&departure->greeting);
}

static void release_departure(gpointer departure, GClosure *unused) {
  g_rc_box_release_full(departure, clear_departure);
}

static GClosure *new_closure(void (*callback)(Departure *), Departure *departure) {
  return g_cclosure_new_swap(G_CALLBACK(callback), g_rc_box_acquire(departure), release_departure);
}

static void depart(Departure *departure) {
  mw_keeper_discard(mw_window_get_keeper(departure->window));
  if (!departure->successor) {
    mw_window_set_aside(departure->window);
    gtk_window_destroy(GTK_WINDOW(departure->window));
    if (departure->quits)
      mw_quit(GTK_APPLICATION(g_application_get_default()));
    return;
  }
  mw_workspace_set_document(mw_window_get_workspace(departure->window), departure->successor);
  mw_turn_to_last_level(mw_window_get_workspace(departure->window));
  if (departure->greeting)
    mw_window_show_toast(departure->window, g_steal_pointer(&departure->greeting));
}

/* The successor was read before the save. If that went to its file, the open pack is the newer.
 * Behind a portal's file chooser, the window may also have come to hold other work. */
static void depart_after_saving(Departure *departure) {
  MwDocument *document = mw_window_get_document(departure->window);
  GFile *saved_to = mw_document_get_file(document);
  if (!saved_to || mw_document_is_modified(document))
    return;
  if (!departure->successor || !mw_document_is_in(departure->successor, saved_to))
    depart(departure);
}

static void save_first(Departure *departure) {
  mw_save_pack_then(departure->window, new_closure(depart_after_saving, departure));
}

/* Quit in another window, or the window manager, can ask again while a question is up. Left below
 * the new one, the old one would come back after a Cancel. */
static void replace_question(MwWindow *window, AdwMessageDialog *question) {
  GtkWindow *earlier = mw_find_dialog(GTK_WINDOW(window), QUESTION);
  if (earlier)
    gtk_window_close(earlier);
  gtk_widget_set_name(GTK_WIDGET(question), QUESTION);
  gtk_window_present(GTK_WINDOW(question));
}

static void ask(Departure *departure) {
  g_autofree char *body = g_strdup_printf(
      _("“%s” has changes that are not saved. If you discard them, they are lost for good."),
      mw_window_get_pack_title(departure->window));
  AdwMessageDialog *question =
      mw_question_new(GTK_WINDOW(departure->window), _("Save Changes?"), body);
  mw_question_add(question, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  mw_question_add(question, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_closure(question, "response::discard", new_closure(depart, departure), FALSE);
  g_signal_connect_closure(question, "response::save", new_closure(save_first, departure), FALSE);
  replace_question(departure->window, question);
}

static Departure *new_departure(MwWindow *window) {
  Departure *departure = g_rc_box_new0(Departure);
  g_set_weak_pointer(&departure->window, window);
  return departure;
}

void mw_leave_pack(MwWindow *window, MwDocument *successor, AdwToast *greeting) {
  Departure *departure = new_departure(window);
  g_set_object(&departure->successor, successor);
  departure->greeting = greeting;
  if (mw_window_has_unsaved_work(window))
    ask(departure);
  else
    depart(departure);
  release_departure(departure, NULL);
}

static void ask_before_quitting(MwWindow *window) {
  Departure *departure = new_departure(window);
  departure->quits = TRUE;
  gtk_window_present(GTK_WINDOW(window));
  ask(departure);
  release_departure(departure, NULL);
}

void mw_quit(GtkApplication *application) {
  g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
  for (GList *link = windows; link; link = link->next) {
    if (MW_IS_WINDOW(link->data) && mw_window_has_unsaved_work(link->data)) {
      ask_before_quitting(link->data);
      return;
    }
  }
  for (GList *link = windows; link; link = link->next)
    gtk_window_close(link->data);
}
