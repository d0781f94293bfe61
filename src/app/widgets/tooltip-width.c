#include "app/widgets/tooltip-width.h"

#include <gtk/gtk.h>

#define IS_WIDENED "mw-is-widened"

enum { LINE_LENGTH = 50 };

static void widen(GtkLabel *label) {
  if (gtk_label_get_max_width_chars(label) < LINE_LENGTH)
    gtk_label_set_max_width_chars(label, LINE_LENGTH);
}

static void keep_labels_wide(GtkWidget *widget) {
  if (GTK_IS_LABEL(widget)) {
    g_signal_connect(widget, "notify::max-width-chars", G_CALLBACK(widen), NULL);
    widen(GTK_LABEL(widget));
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    keep_labels_wide(child);
}

/* One window shows all tooltips, and GTK keeps its type to itself. */
static gboolean on_realized(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer unused) {
  GObject *widget = g_value_get_object(values);
  if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkTooltipWindow") &&
      !g_object_get_data(widget, IS_WIDENED)) {
    g_object_set_data(widget, IS_WIDENED, widget);
    keep_labels_wide(GTK_WIDGET(widget));
  }
  return G_SOURCE_CONTINUE;
}

void mw_widen_tooltips(void) {
  g_autoptr(GTypeClass) klass = g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("realize", G_TYPE_FROM_CLASS(klass)), 0, on_realized,
                             NULL, NULL);
}
