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

void mw_widget_name_by(GtkWidget *widget, GList *others) {
  GtkAccessibleRelation relation = GTK_ACCESSIBLE_RELATION_LABELLED_BY;
  g_auto(GValue) value = G_VALUE_INIT;
  g_value_set_pointer(g_value_init(&value, G_TYPE_POINTER), others);
  if (others)
    gtk_accessible_update_relation_value(GTK_ACCESSIBLE(widget), 1, &relation, &value);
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
