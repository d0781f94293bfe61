#include "app/widgets/menu-focus.h"

#include "app/boilerplate.h"

static gboolean accept_focus(gpointer widget) {
  gtk_widget_set_can_focus(widget, TRUE);
  return G_SOURCE_REMOVE;
}

static void on_menu_mapped(GtkWidget *menu) {
  accept_focus(menu);
  g_signal_handlers_disconnect_by_func(menu, on_menu_mapped, NULL);
}

static gboolean on_popover_closed(GSignalInvocationHint *hint, guint count, const GValue *values,
                                  gpointer unused) {
  GtkWidget *popover = g_value_get_object(values);
  if (GTK_IS_POPOVER_MENU(popover)) {
    gtk_widget_set_can_focus(popover, FALSE);
    g_signal_connect(popover, "map", G_CALLBACK(on_menu_mapped), NULL);
  }
  return G_SOURCE_CONTINUE;
}

void mw_keep_focus_out_of_closed_menus(void) {
  g_autoptr(GTypeClass) klass = g_type_class_ref(GTK_TYPE_POPOVER);
  g_signal_add_emission_hook(g_signal_lookup("closed", G_TYPE_FROM_CLASS(klass)), 0,
                             on_popover_closed, NULL, NULL);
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
