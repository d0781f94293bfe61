#include "app/player/stars.h"

#include "app/widgets/icon.h"

void mw_stars_fill(GtkBox *row, int size) {
  for (int star = 0; star < MW_N_STARS; star++)
    gtk_box_append(row, mw_icon_new(size));
}

void mw_stars_show(GtkBox *row, int earned) {
  for (GtkWidget *star = gtk_widget_get_first_child(GTK_WIDGET(row)); star;
       star = gtk_widget_get_next_sibling(star))
    mw_icon_show_star(MW_ICON(star), earned-- > 0);
}
