#include "app/details/wrap-box.h"

#include "app/widgets/direction.h"

enum { GAP = 4 };

struct _MwWrapBox {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(MwWrapBox, mw_wrap_box, GTK_TYPE_BOX)

/* Returns the height that the children take. */
static int flow(GtkWidget *box, int width, gboolean allocates) {
  int x = 0, y = 0, bottom = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(box); child;
       child = gtk_widget_get_next_sibling(child)) {
    GtkRequisition least, natural;
    gtk_widget_get_preferred_size(child, &least, &natural);
    int child_width = MAX(least.width, MIN(natural.width, width));
    if (x > 0 && x + child_width > width) {
      x = 0;
      y = bottom + GAP;
    }
    if (allocates)
      mw_widget_place(child, (GdkRectangle){x, y, child_width, natural.height});
    x += child_width + GAP;
    bottom = MAX(bottom, y + natural.height);
  }
  return bottom;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *box) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* It asks for no width: it takes what its panel has. */
static void measure(GtkWidget *box, GtkOrientation orientation, int width, int *least, int *natural,
                    int *least_baseline, int *natural_baseline) {
  *least = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? flow(box, width < 0 ? G_MAXINT : width, FALSE) : 0;
}

static void allocate(GtkWidget *box, int width, int height, int baseline) {
  flow(box, width, TRUE);
}

static void mw_wrap_box_class_init(MwWrapBoxClass *klass) {
  GTK_WIDGET_CLASS(klass)->get_request_mode = get_request_mode;
  GTK_WIDGET_CLASS(klass)->measure = measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = allocate;
}

static void mw_wrap_box_init(MwWrapBox *self) {
  gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
}
