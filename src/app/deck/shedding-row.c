#include "app/deck/shedding-row.h"

#include "app/widgets/direction.h"

struct _MwSheddingRow {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(MwSheddingRow, mw_shedding_row, GTK_TYPE_WIDGET)

static int size_of(GtkWidget *child, GtkOrientation orientation) {
  int size;
  gtk_widget_measure(child, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

static gboolean is_optional(GtkWidget *child) {
  return gtk_widget_has_css_class(child, "optional");
}

static void mw_shedding_row_measure(GtkWidget *row, GtkOrientation orientation, int for_size,
                                    int *least, int *natural, int *least_baseline,
                                    int *natural_baseline) {
  *least = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(row); child;
       child = gtk_widget_get_next_sibling(child)) {
    int size = size_of(child, orientation);
    if (orientation == GTK_ORIENTATION_VERTICAL) {
      *least = *natural = MAX(*natural, size);
    } else {
      *least += is_optional(child) ? 0 : size;
      *natural += size;
    }
  }
}

/* Returns the room to spare for each child that expands. */
static int shed(GtkWidget *row, int width) {
  int spare = width, n_expanding = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(row); child;
       child = gtk_widget_get_next_sibling(child)) {
    spare -= size_of(child, GTK_ORIENTATION_HORIZONTAL);
    n_expanding += gtk_widget_get_hexpand(child);
  }
  for (GtkWidget *child = gtk_widget_get_last_child(row); child;
       child = gtk_widget_get_prev_sibling(child)) {
    gboolean is_shed = spare < 0 && is_optional(child);
    spare += is_shed ? size_of(child, GTK_ORIENTATION_HORIZONTAL) : 0;
    gtk_widget_set_child_visible(child, !is_shed);
  }
  return MAX(spare, 0) / MAX(n_expanding, 1);
}

static void mw_shedding_row_size_allocate(GtkWidget *row, int width, int height, int baseline) {
  int extra = shed(row, width), x = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(row); child;
       child = gtk_widget_get_next_sibling(child)) {
    if (!gtk_widget_get_child_visible(child))
      continue;
    int size =
        size_of(child, GTK_ORIENTATION_HORIZONTAL) + (gtk_widget_get_hexpand(child) ? extra : 0);
    mw_widget_place(child, (GdkRectangle){x, 0, size, height});
    x += size;
  }
}

static void mw_shedding_row_dispose(GObject *object) {
  mw_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(mw_shedding_row_parent_class)->dispose(object);
}

static void mw_shedding_row_class_init(MwSheddingRowClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = mw_shedding_row_dispose;
  GTK_WIDGET_CLASS(klass)->measure = mw_shedding_row_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = mw_shedding_row_size_allocate;
}

static void mw_shedding_row_init(MwSheddingRow *self) {}
