/* Hiding a control without moving its neighbors. */
#pragma once

#include <gtk/gtk.h>

static inline void mw_widget_set_in_sight(GtkWidget *widget, gboolean in_sight) {
  gtk_widget_set_opacity(widget, in_sight);
  gtk_widget_set_sensitive(widget, in_sight);
  gtk_widget_set_can_target(widget, in_sight);
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN, !in_sight, -1);
}
