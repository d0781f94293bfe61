/* Names for a screen reader that are made of what is on the screen. */
#pragma once

#include <gtk/gtk.h>

/* The labels and inscriptions in it, in order. Free the list only. */
GList *mw_widget_list_texts(GtkWidget *widget);

/* Their text. */
char *mw_widget_read(GtkWidget *widget);

/* The name follows those of the first three others, which must last as long as the widget. */
void mw_widget_name_by(GtkWidget *widget, GList *others);
void mw_widget_name_by_content(GtkWidget *widget);

/* For one of several that are alike: "Remove" and "Jelly" give "Remove: Jelly". */
void mw_widget_name_for(GtkWidget *widget, const char *purpose, const char *subject);
