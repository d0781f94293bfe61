#include "app/widgets/menu-focus.h"

#include "app/boilerplate.h"

static gboolean accept_focus(gpointer button) {
  gtk_widget_set_can_focus(button, TRUE);
  return G_SOURCE_REMOVE;
}

/* Newer GTK focuses a popover's button just after "closed". This lasts until the next event. */
static void refuse_focus(GtkWidget *button) {
  gtk_widget_set_can_focus(button, FALSE);
  g_idle_add_full(G_PRIORITY_HIGH, accept_focus, g_object_ref(button), g_object_unref);
}

void mw_refocus_after_menu(GtkMenuButton *button, GCallback refocus, gpointer listener) {
  GtkPopover *popover = gtk_menu_button_get_popover(button);
  mw_listen(popover, "closed", refocus, listener);
  mw_listen(popover, "closed", refuse_focus, button);
}
