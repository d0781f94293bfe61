#include "app/player/stars.h"

#include "app/widgets/icon.h"
#include "app/widgets/pop.h"

GtkWidget *mw_star_new(int size) {
  GtkWidget *hollow = mw_icon_new(size);
  mw_icon_show_star(MW_ICON(hollow), FALSE);
  GtkWidget *star = g_object_new(GTK_TYPE_OVERLAY, "child", hollow, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(star), g_object_new(MW_TYPE_POP, "child", mw_icon_new(size),
                                                          "visible", FALSE, NULL));
  return star;
}

void mw_star_set_earned(GtkWidget *star, gboolean is_earned, guint delay) {
  mw_pop_set_shown(MW_POP(gtk_widget_get_last_child(star)), is_earned, delay);
}
