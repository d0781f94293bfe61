/* For widgets that lay out their own parts. They reckon from the side where a line of text starts,
 * and these turn that round in a right-to-left language. Boards and charts never use them. */
#pragma once

#include <gtk/gtk.h>

static inline gboolean mw_widget_is_rtl(gpointer widget) {
  return gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
}

/* From the start to from the left, or back. */
static inline double mw_widget_turn_x(gpointer widget, double x) {
  return mw_widget_is_rtl(widget) ? gtk_widget_get_width(widget) - x : x;
}

static inline GdkRectangle mw_widget_turn_area(gpointer widget, GdkRectangle area) {
  if (mw_widget_is_rtl(widget))
    area.x = gtk_widget_get_width(widget) - area.x - area.width;
  return area;
}

/* Allocates a child an area that is reckoned from the start of its parent. */
static inline void mw_widget_place(gpointer child, GdkRectangle area) {
  GtkAllocation place = mw_widget_turn_area(gtk_widget_get_parent(child), area);
  gtk_widget_size_allocate(child, &place, -1);
}
