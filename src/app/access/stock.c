#include "app/access/stock.h"

#include "app/access/focus-keeper.h"
#include "app/access/naming.h"
#include "app/boilerplate.h"

#include <glib/gi18n.h>

#define IS_MENDED "mw-is-mended"
#define IS_WITHHELD "mw-is-withheld"

/* GTK keeps the type to itself. */
static gboolean is_list_item(GtkWidget *widget) {
  GtkWidget *parent = gtk_widget_get_parent(widget);
  return GTK_IS_LIST_VIEW(parent) && gtk_widget_get_focusable(widget);
}

/* Their subclasses name themselves. */
static gboolean is_plain_row(GtkWidget *widget) {
  GType type = G_OBJECT_TYPE(widget);
  return type == GTK_TYPE_LIST_BOX_ROW || type == ADW_TYPE_PREFERENCES_ROW;
}

static gboolean is_menu_item(GtkWidget *widget) {
  return g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton");
}

static gboolean is_toast_closer(GtkWidget *widget) {
  return GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget)) &&
         g_str_equal(G_OBJECT_TYPE_NAME(gtk_widget_get_parent(widget)), "AdwToastWidget");
}

/* Names */

/* Now, and at each such signal. */
static void keep_mended(GtkWidget *widget, const char *signal, void (*mend_it)(GtkWidget *)) {
  g_signal_connect_after(widget, signal, G_CALLBACK(mend_it), NULL);
  mend_it(widget);
}

static void rename_widget(GtkWidget *widget, const char *name) {
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  mw_widget_set_label(widget, name);
}

static void drop_second_name(GtkWidget *widget) {
  GtkButton *button = GTK_BUTTON(widget);
  if (gtk_button_get_use_underline(button) && gtk_button_get_label(button))
    gtk_accessible_reset_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

/* GTK 4.22 names it by a label that it keeps from the reader, and so not at all. */
static void name_menu_item(GtkWidget *item) {
  g_autoptr(GList) texts = mw_widget_list_texts(item);
  if (texts)
    rename_widget(item, gtk_label_get_text(texts->data));
}

static void tell_choice(GtkWidget *drop_down) {
  GtkWidget *button = gtk_widget_get_first_child(drop_down);
  g_autofree char *choice = mw_widget_read(button);
  mw_widget_set_description(button, choice);
}

static void mend_drop_down(GtkWidget *drop_down) {
  g_autoptr(GList) captions = gtk_widget_list_mnemonic_labels(drop_down);
  if (!captions)
    captions = g_list_append(NULL, drop_down);
  mw_widget_name_by(gtk_widget_get_first_child(drop_down), captions);
  keep_mended(drop_down, "notify::selected-item", tell_choice);
}

static void tell_row_choice(GtkWidget *row) {
  gpointer item = adw_combo_row_get_selected_item(ADW_COMBO_ROW(row));
  if (GTK_IS_STRING_OBJECT(item))
    mw_widget_set_description(row, gtk_string_object_get_string(item));
}

/* GTK has no other way to ask whether it has a name already. */
static void name_row(GtkWidget *row) {
  if (gtk_test_accessible_has_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL))
    return;
  g_autofree char *text = mw_widget_read(row);
  mw_widget_set_label(row, text);
}

static void name_by_group(GtkWidget *list) {
  gpointer group = gtk_widget_get_ancestor(list, ADW_TYPE_PREFERENCES_GROUP);
  if (group && !*adw_preferences_group_get_title(group))
    mw_widget_set_label(list, _("Settings"));
}

/* Its name says what it is for, and a child of its own what has been chosen. */
static void mend_menu_button(GtkWidget *button) {
  GtkWidget *inner = gtk_widget_get_first_child(button);
  g_autoptr(GList) names = mw_widget_list_texts(inner);
  if (gtk_menu_button_get_child(GTK_MENU_BUTTON(button))) {
    names = g_list_prepend(names, button);
    mw_widget_name_by(inner, names);
  } else {
    mw_widget_name_by(button, names);
  }
}

static void name_first_part(GtkWidget *widget) {
  g_autoptr(GList) whole = g_list_append(NULL, widget);
  mw_widget_name_by(gtk_widget_get_first_child(widget), whole);
}

static void mend_split_button(AdwSplitButton *button) {
  if (!adw_split_button_get_label(button))
    name_first_part(GTK_WIDGET(button));
  mw_widget_set_label(gtk_widget_get_last_child(GTK_WIDGET(button)),
                      adw_split_button_get_dropdown_tooltip(button));
}

/* GTK 4.8 warns when one without text is read. */
static void keep_text(GtkWidget *widget) {
  GtkInscription *inscription = GTK_INSCRIPTION(widget);
  if (!gtk_inscription_get_text(inscription))
    gtk_inscription_set_text(inscription, "");
}

static void mend(gpointer widget) {
  if (GTK_IS_WINDOW(widget))
    mw_keep_focus(widget);
  else if (is_toast_closer(widget))
    rename_widget(widget, _("Close"));
  else if (GTK_IS_BUTTON(widget))
    keep_mended(widget, "notify::label", drop_second_name);
  else if (GTK_IS_INSCRIPTION(widget))
    keep_mended(widget, "notify::text", keep_text);
  else if (GTK_IS_MENU_BUTTON(widget))
    keep_mended(widget, "notify::label", mend_menu_button);
  else if (ADW_IS_COMBO_ROW(widget))
    keep_mended(widget, "notify::selected-item", tell_row_choice);
  else if (is_menu_item(widget))
    keep_mended(widget, "notify::text", name_menu_item);
  else if (GTK_IS_DROP_DOWN(widget))
    mend_drop_down(widget);
  else if (GTK_IS_COLOR_BUTTON(widget))
    name_first_part(widget);
  else if (ADW_IS_SPLIT_BUTTON(widget))
    mend_split_button(widget);
  else if (GTK_IS_LIST_BOX(widget))
    name_by_group(widget);
  else if (is_list_item(widget))
    mw_widget_name_by_content(widget);
  else if (is_plain_row(widget))
    name_row(widget);
}

/* What a parent keeps out of sight */

static void set_withheld(GtkWidget *widget, gboolean is_withheld) {
  if (is_withheld == (g_object_get_data(G_OBJECT(widget), IS_WITHHELD) != NULL))
    return;
  g_object_set_data(G_OBJECT(widget), IS_WITHHELD, is_withheld ? widget : NULL);
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN, is_withheld, -1);
}

/* The rows of a list are only scrolled away. */
static void withhold_if_unseen(GtkWidget *widget) {
  if (!gtk_widget_get_child_visible(widget) && !is_list_item(widget))
    set_withheld(widget, TRUE);
}

static gboolean on_map(GSignalInvocationHint *hint, guint count, const GValue *values,
                       gpointer unused) {
  GtkWidget *widget = g_value_get_object(values);
  set_withheld(widget, FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    withhold_if_unseen(child);
  if (!g_object_get_data(G_OBJECT(widget), IS_MENDED)) {
    g_object_set_data(G_OBJECT(widget), IS_MENDED, widget);
    mend(widget);
  }
  return G_SOURCE_CONTINUE;
}

static gboolean on_unmap(GSignalInvocationHint *hint, guint count, const GValue *values,
                         gpointer unused) {
  withhold_if_unseen(g_value_get_object(values));
  return G_SOURCE_CONTINUE;
}

void mw_mend_stock_widgets(void) {
  g_autoptr(GTypeClass) klass = g_type_class_ref(GTK_TYPE_WIDGET);
  GType type = G_TYPE_FROM_CLASS(klass);
  g_signal_add_emission_hook(g_signal_lookup("map", type), 0, on_map, NULL, NULL);
  g_signal_add_emission_hook(g_signal_lookup("unmap", type), 0, on_unmap, NULL, NULL);
}
