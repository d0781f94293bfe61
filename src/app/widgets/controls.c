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
