#include "app/pack/table-header.h"

#include "app/pack/faces.h"
#include "app/pack/measuring.h"
#include "app/widgets/appearance.h"
#include "app/widgets/direction.h"

#include <glib/gi18n.h>

struct _MwTableHeader {
  GtkWidget parent_instance;
  MwWorkspace *workspace;
  MwListing *listing;
  GtkWidget *buttons[MW_N_COLUMNS];
  GtkLabel *titles[MW_N_COLUMNS];

  MwColumnWidth widths[MW_N_COLUMNS];
  guint font; /* the serial of the context that they were measured in; 0 after an edit */
  MwEdges edges;
};

G_DEFINE_FINAL_TYPE(MwTableHeader, mw_table_header, GTK_TYPE_WIDGET)

#define ASCENDING " ▴"
#define DESCENDING " ▾"

static void show_sort(MwTableHeader *self) {
  MwSort sort = mw_listing_get_sort(self->listing);
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++) {
    gboolean is_sorted = column == sort.column;
    const char *arrow = sort.is_descending ? DESCENDING : ASCENDING;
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

/* The widths */

/* With its arrow, so that sorting moves no column. */
static int measure_heading(MwTableHeader *self, MwColumn column) {
  g_autofree char *text = g_strconcat(mw_column_title(column), ASCENDING, NULL);
  g_autoptr(PangoLayout) layout =
      gtk_widget_create_pango_layout(GTK_WIDGET(self->titles[MW_COLUMN_NUMBER]), text);
  int width;
  pango_layout_get_pixel_size(layout, &width, NULL);
  return width + 2 * MW_COLUMN_PADDING;
}

static void measure_columns(MwTableHeader *self) {
  double em = mw_widget_get_em(GTK_WIDGET(self));
  int contents[MW_N_COLUMNS];
  mw_measure_columns(GTK_WIDGET(self), mw_workspace_get_document(self->workspace),
                     mw_listing_get_mechanics(self->listing), contents);
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++) {
    int heading = contents[column] > 0 ? measure_heading(self, column) : 0;
    int least = mw_column_least_width(column, contents[column], em);
    self->widths[column].whole = MAX(contents[column], heading);
    self->widths[column].least = MAX(least, heading);
  }
}

void mw_table_header_spread(MwTableHeader *self, int room) {
  guint font = pango_context_get_serial(gtk_widget_get_pango_context(GTK_WIDGET(self)));
  if (font != self->font)
    measure_columns(self);
  self->font = font;
  MwEdges edges = mw_widths_spread(self->widths, room);
  gboolean has_moved = memcmp(&edges, &self->edges, sizeof edges) != 0;
  self->edges = edges;
  /* The headings can move within a header whose own size stays. */
  if (has_moved)
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

const MwEdges *mw_table_header_get_edges(MwTableHeader *self) {
  return &self->edges;
}

void mw_table_header_resize(MwTableHeader *self, MwColumn column, int width) {
  mw_widths_choose(self->widths, &self->edges, column, width);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void mw_table_header_fit(MwTableHeader *self, MwColumn column) {
  mw_table_header_resize(self, column, self->widths[column].whole);
}

static void on_document_changed(MwTableHeader *self) {
  self->font = 0;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void on_document_replaced(MwTableHeader *self) {
  memset(self->widths, 0, sizeof self->widths);
  on_document_changed(self);
}

MwTableHeader *mw_table_header_new(MwWorkspace *workspace) {
  MwTableHeader *self = g_object_new(MW_TYPE_TABLE_HEADER, NULL);
  self->workspace = workspace;
  self->listing = mw_listing_of(workspace);
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    add_button(self, column);
  mw_listen(self->listing, "arranged", show_sort, self);
  mw_listen(workspace, "document-changed", on_document_changed, self);
  mw_listen(workspace, "document-replaced", on_document_replaced, self);
  show_sort(self);
  return self;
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
  const MwTableHeader *self = MW_TABLE_HEADER(widget);
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++) {
    GtkAllocation place = {self->edges.at[column], 0, mw_edges_width(&self->edges, column), height};
    gtk_widget_set_child_visible(self->buttons[column], place.width > 0);
    if (place.width > 0)
      mw_widget_place(self->buttons[column], place);
  }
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
