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

void mw_tell_notes(GtkWindow *parent, const char *heading, const char *body, MwNotes *notes) {
  AdwMessageDialog *dialog = new_dialog(parent, heading, body, _("_Close"));
  mw_dialog_show_notes(dialog, notes);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_details(GtkWindow *parent, AdwToast *toast) {
  g_autoptr(MwNotes) notes = g_object_steal_data(G_OBJECT(toast), "notes");
  if (notes)
    mw_tell_notes(parent, g_object_get_data(G_OBJECT(toast), "text"), NULL, notes);
}

void mw_toast_add_button(AdwToast *toast, const char *label) {
  enum { SECONDS_TO_NOTICE_IT = 12 };
  adw_toast_set_timeout(toast, SECONDS_TO_NOTICE_IT);
  adw_toast_set_button_label(toast, label);
}

AdwToast *mw_toast_with_notes(GtkWindow *parent, const char *text, MwNotes *notes) {
  AdwToast *toast = mw_toast_new(text);
  g_object_set_data_full(G_OBJECT(toast), "notes", g_object_ref_sink(notes), g_object_unref);
  if (!mw_notes_is_empty(notes)) {
    g_object_set_data_full(G_OBJECT(toast), "text", g_strdup(text), g_free);
    mw_toast_add_button(toast, _("_Details"));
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
