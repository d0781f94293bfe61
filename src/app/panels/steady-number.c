#include "app/panels/steady-number.h"

/* The wheel scrolls the panel. It must not also change whichever value passes under the pointer. */
static void ignore_the_wheel(GtkWidget *control) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(control);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
}

/* GTK would read an emptied field as 0, and so crop a board to one column. */
static int on_number_typed(GtkSpinButton *spin_button, double *value) {
  if (strpbrk(gtk_editable_get_text(GTK_EDITABLE(spin_button)), "0123456789"))
    return FALSE;
  *value = gtk_spin_button_get_value(spin_button);
  return TRUE;
}

void mw_number_keep_steady(GtkWidget *control) {
  ignore_the_wheel(control);
  if (GTK_IS_SPIN_BUTTON(control)) {
    gtk_spin_button_set_numeric(GTK_SPIN_BUTTON(control), TRUE);
    g_signal_connect(control, "input", G_CALLBACK(on_number_typed), NULL);
  }
}
