#include "app/access/naming.h"

#include "app/boilerplate.h"

#include <glib/gi18n.h>

GList *mw_widget_list_texts(GtkWidget *widget) {
  if (GTK_IS_LABEL(widget) || GTK_IS_INSCRIPTION(widget))
    return g_list_append(NULL, widget);
  GList *texts = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_get_visible(child) && gtk_widget_get_child_visible(child))
      texts = g_list_concat(texts, mw_widget_list_texts(child));
  return texts;
}

char *mw_widget_read(GtkWidget *widget) {
  g_autoptr(GList) texts = mw_widget_list_texts(widget);
  GString *all = g_string_new(NULL);
  for (const GList *link = texts; link; link = link->next) {
    const char *text = GTK_IS_LABEL(link->data) ? gtk_label_get_text(link->data)
                                                : gtk_inscription_get_text(link->data);
    if (text && *text)
      g_string_append_printf(all, "%s%s", all->len ? " " : "", text);
  }
  return g_string_free(all, FALSE);
}

/* One call for each length, since versions of GTK differ on who owns a list given as a value. */
void mw_widget_name_by(GtkWidget *widget, GList *others) {
  const GtkAccessibleRelation by = GTK_ACCESSIBLE_RELATION_LABELLED_BY;
  GtkAccessible *named = GTK_ACCESSIBLE(widget);
  gpointer second = g_list_nth_data(others, 1), third = g_list_nth_data(others, 2);
  if (third)
    gtk_accessible_update_relation(named, by, others->data, second, third, NULL, -1);
  else if (second)
    gtk_accessible_update_relation(named, by, others->data, second, NULL, -1);
  else if (others)
    gtk_accessible_update_relation(named, by, others->data, NULL, -1);
}

void mw_widget_name_by_content(GtkWidget *widget) {
  g_autoptr(GList) texts = mw_widget_list_texts(widget);
  mw_widget_name_by(widget, texts);
}

void mw_widget_name_for(GtkWidget *widget, const char *purpose, const char *subject) {
  /* Translators: for a screen reader, what a control does and to what. */
  g_autofree char *name = g_strdup_printf(C_("control", "%s: %s"), purpose, subject);
  mw_widget_set_label(widget, name);
}
