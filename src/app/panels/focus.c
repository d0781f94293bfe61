#include "app/panels/focus.h"

static gboolean on_key(GtkWidget *panel, GVariant *unused, gpointer page) {
  gtk_stack_set_visible_child(GTK_STACK(gtk_widget_get_parent(page)), page);
  gtk_root_set_focus(gtk_widget_get_root(panel), NULL);
  gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
  return GDK_EVENT_STOP;
}

void mw_panel_add_key(GtkWidget *panel, GtkStack *pages, const char *name) {
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  GtkWidget *page = gtk_stack_get_child_by_name(pages, name);
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut(
      keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F2, 0),
                             gtk_callback_action_new(on_key, page, NULL)));
  gtk_widget_add_controller(panel, GTK_EVENT_CONTROLLER(keys));
}

void mw_pass_focus_on(GtkWidget *widget) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));
  while (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN)
    if (!gtk_widget_child_focus(window, GTK_DIR_TAB_FORWARD))
      return;
}
