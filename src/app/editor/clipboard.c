#include "app/editor/clipboard.h"

#include "app/editor/desk/commands.h"
#include "app/view.h"
#include "pack/recording.h"
#include "pack/reshape/clip-text.h"

#include <glib/gi18n.h>

static void on_copy(GSimpleAction *action, GVariant *unused, gpointer canvas) {
  MwClip clip = mw_desk_copy(mw_canvas_get_desk(canvas));
  g_autofree char *text = mw_clip_to_text(&clip);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(canvas), text);
}

static void on_cut(GSimpleAction *action, GVariant *unused, gpointer canvas) {
  on_copy(action, NULL, canvas);
  mw_desk_delete(mw_canvas_get_desk(canvas));
}

static MwWorkspace *workspace_of(MwCanvas *canvas) {
  return mw_view_get_workspace(gtk_widget_get_ancestor(GTK_WIDGET(canvas), MW_TYPE_VIEW));
}

static void paste_text(MwCanvas *canvas, const char *text) {
  MwDesk *desk = mw_canvas_get_desk(canvas);
  g_autoptr(GError) error = NULL;
  MwClip clip;
  if (!mw_clip_from_text(text, desk->level.layout.things, &clip, &error)) {
    g_autofree char *why =
        g_strdup_printf(_("Nothing was pasted, as that is no board. %s"), error->message);
    mw_desk_tell(desk, why);
    return;
  }
  mw_workspace_flush(workspace_of(canvas));
  gtk_widget_grab_focus(GTK_WIDGET(canvas));
  mw_document_end_gesture(mw_workspace_get_document(workspace_of(canvas)));
  mw_desk_paste(desk, &clip);
}

/* A paste that waits for the clipboard. It holds a reference to both. */
typedef struct {
  MwCanvas *canvas;
  MwSheet *sheet;
} Request;

/* Another program may take its time to answer, and by then the level may be out of sight. */
static void on_read(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autofree Request *request = data;
  g_autoptr(MwCanvas) canvas = request->canvas;
  g_autoptr(MwSheet) sheet = request->sheet;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!gtk_widget_get_mapped(GTK_WIDGET(canvas)) ||
      mw_workspace_get_sheet(workspace_of(canvas)) != sheet)
    return;
  if (text && mw_recording_is_in(text))
    gtk_widget_activate_action(GTK_WIDGET(canvas), "view.replay", "s", text);
  else if (text)
    paste_text(canvas, text);
  else
    mw_desk_tell(mw_canvas_get_desk(canvas),
                 _("Nothing was pasted. There is no text on the clipboard."));
}

static void on_paste(GSimpleAction *action, GVariant *unused, gpointer canvas) {
  Request *request = g_new(Request, 1);
  request->canvas = g_object_ref(canvas);
  request->sheet = g_object_ref(mw_workspace_get_sheet(workspace_of(canvas)));
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(canvas), NULL, on_read, request);
}

static void follow(GActionMap *actions, MwDesk *desk) {
  mw_action_set_enabled(actions, "cut", mw_selection_exists(&desk->selection));
}

GSimpleActionGroup *mw_clipboard_actions_new(MwCanvas *canvas) {
  static const GActionEntry entries[] = {{"cut", on_cut}, {"copy", on_copy}, {"paste", on_paste}};
  GActionMap *actions = G_ACTION_MAP(g_simple_action_group_new());
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), canvas);
  mw_listen(mw_canvas_get_desk(canvas), "changed", follow, actions);
  return G_SIMPLE_ACTION_GROUP(actions);
}
