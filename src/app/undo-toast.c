#include "app/undo-toast.h"

#include "app/widgets/toasts.h"
#include "app/window.h"

#include <glib/gi18n.h>

/* Its button would now undo that instead. */
static void on_later_change(AdwToast *toast) {
  mw_window_show_toast(g_object_get_data(G_OBJECT(toast), "window"), NULL);
}

void mw_offer_undo(gpointer widget, const char *text) {
  MwWindow *window = MW_WINDOW(gtk_widget_get_root(widget));
  AdwToast *toast = mw_toast_new(text);
  adw_toast_set_button_label(toast, _("_Undo"));
  adw_toast_set_action_name(toast, "pack.undo");
  g_object_set_data(G_OBJECT(toast), "window", window);
  mw_listen(mw_window_get_workspace(window), "document-changed", on_later_change, toast);
  mw_window_show_toast(window, toast);
}
