#include "app/pack/table-header.h"

#include "app/pack/pen.h"

#include <glib/gi18n.h>

struct _MwTableHeader {
  GtkWidget parent_instance;
  MwListing *listing;
  GtkWidget *buttons[MW_N_COLUMNS];
  GtkLabel *titles[MW_N_COLUMNS];
};

G_DEFINE_FINAL_TYPE(MwTableHeader, mw_table_header, GTK_TYPE_WIDGET)

static void show_sort(MwTableHeader *self) {
  MwSort sort = mw_listing_get_sort(self->listing);
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++) {
    gboolean is_sorted = column == sort.column;
    const char *arrow = sort.is_descending ? " ▾" : " ▴";
    GtkAccessibleSort order =
        sort.is_descending ? GTK_ACCESSIBLE_SORT_DESCENDING : GTK_ACCESSIBLE_SORT_ASCENDING;
    mw_label_printf(self->titles[column], "%s%s", mw_column_title(column), is_sorted ? arrow : "");
    mw_widget_set_class(self->buttons[column], "sorted", is_sorted);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->buttons[column]),
                                   GTK_ACCESSIBLE_PROPERTY_SORT,
                                   is_sorted ? order : GTK_ACCESSIBLE_SORT_NONE, -1);
  }
}

static void on_clicked(MwTableHeader *self, GtkWidget *button) {
  MwSort sort = mw_listing_get_sort(self->listing);
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    if (self->buttons[column] == button)
      mw_listing_set_sort(self->listing,
                          (MwSort){column, column == sort.column && !sort.is_descending});
}

/* The keyboard sorts from the toolbar's menu, which spares it twelve stops here. */
static void add_button(MwTableHeader *self, MwColumn column) {
  /* Translators: %s is a column of the table, such as "Win Rate". */
  g_autofree char *tooltip = g_strdup_printf(_("Sort by %s"), mw_column_label(column));
  self->titles[column] = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "xalign",
                                      mw_column_is_numeric(column) ? 1.0 : 0.0, NULL);
  self->buttons[column] =
      g_object_new(GTK_TYPE_BUTTON, "child", self->titles[column], "has-frame", FALSE, "focusable",
                   FALSE, "focus-on-click", FALSE, "tooltip-text", tooltip, NULL);
  mw_widget_set_label(self->buttons[column], tooltip);
  mw_listen(self->buttons[column], "clicked", on_clicked, self);
  gtk_widget_set_parent(self->buttons[column], GTK_WIDGET(self));
}

GtkWidget *mw_table_header_new(MwListing *listing) {
  MwTableHeader *self = g_object_new(MW_TYPE_TABLE_HEADER, NULL);
  self->listing = listing;
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    add_button(self, column);
  mw_listen(listing, "arranged", show_sort, self);
  show_sort(self);
  return GTK_WIDGET(self);
}

static void mw_table_header_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *least, int *natural, int *least_baseline,
                                    int *natural_baseline) {
  const MwTableHeader *self = MW_TABLE_HEADER(widget);
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++) {
    int size;
    gtk_widget_measure(self->buttons[column], orientation, -1, &size, NULL, NULL, NULL);
    *least = *natural = MAX(*least, size);
  }
}

static void mw_table_header_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  int edges[MW_N_COLUMNS + 1];
  mw_columns_spread(width, mw_widget_get_em(widget), edges);
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    gtk_widget_size_allocate(
        MW_TABLE_HEADER(widget)->buttons[column],
        &(GtkAllocation){edges[column], 0, edges[column + 1] - edges[column], height}, -1);
}

static void mw_table_header_dispose(GObject *object) {
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    g_clear_pointer(&MW_TABLE_HEADER(object)->buttons[column], gtk_widget_unparent);
  G_OBJECT_CLASS(mw_table_header_parent_class)->dispose(object);
}

static void mw_table_header_class_init(MwTableHeaderClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_table_header_dispose;
  GTK_WIDGET_CLASS(klass)->measure = mw_table_header_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = mw_table_header_size_allocate;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "tableheader");
}

static void mw_table_header_init(MwTableHeader *self) {}
