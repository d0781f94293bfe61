#include "app/widgets/controls.h"

int mw_control_get(gpointer control) {
  if (GTK_IS_SPIN_BUTTON(control))
    return gtk_spin_button_get_value_as_int(control);
  if (GTK_IS_RANGE(control))
    return (int)gtk_range_get_value(control);
  if (GTK_IS_DROP_DOWN(control))
    return (int)gtk_drop_down_get_selected(control);
  return gtk_switch_get_active(control);
}

void mw_control_set(gpointer control, int value) {
  if (mw_control_get(control) == value)
    return;
  if (GTK_IS_SPIN_BUTTON(control))
    gtk_spin_button_set_value(control, value);
  else if (GTK_IS_RANGE(control))
    gtk_range_set_value(control, value);
  else if (GTK_IS_DROP_DOWN(control))
    gtk_drop_down_set_selected(control, value);
  else
    gtk_switch_set_active(control, value);
}

void mw_spin_button_hide_steppers(gpointer spin_button) {
  for (GtkWidget *part = gtk_widget_get_first_child(spin_button); part;
       part = gtk_widget_get_next_sibling(part))
    gtk_widget_set_visible(part, !GTK_IS_BUTTON(part));
}

static gboolean leave_zero_blank(GtkSpinButton *spin_button) {
  if (gtk_spin_button_get_value_as_int(spin_button) != 0)
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(spin_button), "");
  return TRUE;
}

void mw_spin_button_name_zero(gpointer spin_button, const char *name) {
  gtk_text_set_placeholder_text(GTK_TEXT(gtk_editable_get_delegate(spin_button)), name);
  g_signal_connect(spin_button, "output", G_CALLBACK(leave_zero_blank), NULL);
  leave_zero_blank(spin_button);
}
