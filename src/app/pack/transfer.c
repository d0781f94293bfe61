#include "app/pack/transfer.h"

#include "app/files/dialogs.h"
#include "app/undo-toast.h"
#include "app/widgets/toasts.h"
#include "pack/levels-text.h"
#include "pack/recording.h"

#include <glib/gi18n.h>

static const GPtrArray *flushed_selection(MwWindow *window) {
  mw_workspace_flush(mw_window_get_workspace(window));
  return mw_workspace_get_selection(mw_window_get_workspace(window));
}

static MwPack *extract_selection(MwWindow *window) {
  return mw_document_extract(mw_window_get_document(window), flushed_selection(window));
}

void mw_delete_levels(MwWindow *window) {
  const GPtrArray *selection = flushed_selection(window);
  guint count = selection->len;
  g_autofree char *text =
      g_strdup_printf(ngettext("Deleted %u level", "Deleted %u levels", count), count);
  mw_document_delete(mw_window_get_document(window), selection);
  mw_offer_undo(window, text);
}

static guint put_on_clipboard(MwWindow *window) {
  g_autoptr(MwPack) pack = extract_selection(window);
  g_autofree char *text = mw_levels_to_text(pack);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
  return pack->entries->len;
}

void mw_copy_levels(MwWindow *window) {
  guint count = put_on_clipboard(window);
  g_autofree char *text =
      g_strdup_printf(ngettext("Copied %u level", "Copied %u levels", count), count);
  mw_window_show_toast(window, mw_toast_new(text));
}

void mw_cut_levels(MwWindow *window) {
  guint count = put_on_clipboard(window);
  g_autofree char *text = g_strdup_printf(ngettext("Cut %u level", "Cut %u levels", count), count);
  mw_document_delete(mw_window_get_document(window), flushed_selection(window));
  mw_offer_undo(window, text);
}

/* Puts them into the pack of `target`, and tells of it in `window`. */
static gboolean insert(MwWindow *window, MwWindow *target, guint position, const MwPack *pack,
                       const char *success, GError **error) {
  g_autoptr(GPtrArray) messages = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) sheets =
      mw_document_insert_pack(mw_window_get_document(target), position, pack, messages, error);
  if (!sheets)
    return FALSE;
  mw_workspace_select_many(mw_window_get_workspace(target), sheets);
  MwNotes *notes = mw_notes_new();
  mw_notes_add_messages(notes, _("Warnings"), messages);
  mw_window_show_toast(window, mw_toast_with_notes(GTK_WINDOW(window), success, notes));
  return TRUE;
}

static gboolean paste_text(MwWindow *window, const char *text, GError **error) {
  g_autoptr(MwPack) pack = mw_levels_from_text(text, error);
  if (!pack)
    return FALSE;
  const GPtrArray *selection = flushed_selection(window);
  MwDocument *document = mw_window_get_document(window);
  guint position = selection->len
                       ? mw_document_find(document, selection->pdata[selection->len - 1]) + 1
                       : mw_document_count_levels(document);
  guint count = pack->entries->len;
  g_autofree char *success =
      g_strdup_printf(ngettext("Pasted %u level", "Pasted %u levels", count), count);
  return insert(window, window, position, pack, success, error);
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(MwWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  g_autoptr(GError) error = NULL;
  if (!gtk_widget_get_mapped(GTK_WIDGET(window)) || paste_text(window, text ? text : "", &error))
    return;
  /* Levels come first, since their notes may well quote a replay. */
  if (text && mw_recording_is_in(text))
    gtk_widget_activate_action(GTK_WIDGET(window), "view.replay", "s", text);
  else
    mw_tell(GTK_WINDOW(window), _("The Clipboard Was Not Pasted"), error->message);
}

void mw_paste_levels(MwWindow *window) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL,
                                on_clipboard_read, g_object_ref(window));
}

static void copy_to_new_window(MwWindow *window) {
  MwPack *pack = extract_selection(window);
  mw_set_text(&pack->name, _("Untitled Pack"));
  g_autoptr(MwDocument) document = mw_document_new(pack, NULL, TRUE);
  MwWindow *other = mw_window_new(gtk_window_get_application(GTK_WINDOW(window)),
                                  mw_workspace_get_workers(mw_window_get_workspace(window)), NULL);
  mw_workspace_set_document(mw_window_get_workspace(other), document);
  gtk_widget_activate_action(GTK_WIDGET(other), "view.show", "s", "pack");
  gtk_window_present(GTK_WINDOW(other));
}

void mw_copy_levels_to(MwWindow *window, MwWindow *other) {
  if (!other) {
    copy_to_new_window(window);
    return;
  }
  g_autoptr(MwPack) pack = extract_selection(window);
  guint count = pack->entries->len;
  g_autofree char *success =
      g_strdup_printf(ngettext("Copied %u level to “%s”", "Copied %u levels to “%s”", count), count,
                      mw_window_get_pack_title(other));
  g_autoptr(GError) error = NULL;
  mw_workspace_flush(mw_window_get_workspace(other));
  if (!insert(window, other, G_MAXUINT, pack, success, &error))
    mw_tell(GTK_WINDOW(window), _("The Levels Were Not Copied"), error->message);
}
