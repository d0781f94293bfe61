#include "app/widgets/scrolling.h"

void mw_scroll_into_view(GtkWidget *widget) {
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  if (viewport && gtk_widget_get_native(viewport) == gtk_widget_get_native(widget) &&
      gtk_widget_compute_bounds(widget, gtk_widget_get_first_child(viewport), &bounds))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              bounds.origin.y, bounds.origin.y + bounds.size.height);
}
