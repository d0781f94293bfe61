#include "app/widgets/scrolling.h"

static void scroll(GtkWidget *viewport, GtkWidget *widget) {
  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(widget, gtk_widget_get_first_child(viewport), &bounds))
    return;
  gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(viewport)),
                            bounds.origin.x, bounds.origin.x + bounds.size.width);
  gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                            bounds.origin.y, bounds.origin.y + bounds.size.height);
}

void mw_scroll_into_view(GtkWidget *widget) {
  for (GtkWidget *around = widget; around && !GTK_IS_NATIVE(around);
       around = gtk_widget_get_parent(around))
    if (GTK_IS_VIEWPORT(around))
      scroll(around, widget);
}
