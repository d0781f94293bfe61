#include "app/pack/resizing.h"

#include "app/widgets/direction.h"

#include <math.h>

enum { REACH = 5, NO_COLUMN = MW_N_COLUMNS };

typedef struct {
  MwTableHeader *header;
  MwColumn column; /* whose edge was last pressed */
  double grip;     /* its width then, less the pointer's place in the view */
} Resizing;

static int find_edge(const Resizing *self, double x) {
  const MwEdges *edges = mw_table_header_get_edges(self->header);
  double along = mw_widget_turn_x(self->header, x);
  for (MwColumn column = 0; column < MW_N_COLUMNS; column++)
    if (mw_edges_width(edges, column) > 0 && fabs(along - edges->at[column + 1]) <= REACH)
      return column;
  return NO_COLUMN;
}

/* The header itself slides when a table that is scrolled to its end gets narrower. */
static double place_in_view(const Resizing *self, double x) {
  GtkAllocation place;
  gtk_widget_get_allocation(GTK_WIDGET(self->header), &place);
  return mw_widget_turn_x(gtk_widget_get_parent(GTK_WIDGET(self->header)), place.x + x);
}

static void on_motion(Resizing *self, double x, double y) {
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self->header),
                                  find_edge(self, x) == NO_COLUMN ? NULL : "col-resize");
}

static void on_begin(Resizing *self, double x, double y, GtkGesture *drag) {
  int column = find_edge(self, x);
  gtk_gesture_set_state(drag, column == NO_COLUMN ? GTK_EVENT_SEQUENCE_DENIED
                                                  : GTK_EVENT_SEQUENCE_CLAIMED);
  if (column == NO_COLUMN)
    return;
  self->column = column;
  self->grip =
      mw_edges_width(mw_table_header_get_edges(self->header), column) - place_in_view(self, x);
}

static void on_update(Resizing *self, double dx, double dy, GtkGestureDrag *drag) {
  double x;
  gtk_gesture_drag_get_start_point(drag, &x, NULL);
  int width = (int)round(self->grip + place_in_view(self, x + dx));
  if (width != mw_edges_width(mw_table_header_get_edges(self->header), self->column))
    mw_table_header_resize(self->header, self->column, width);
}

static void on_released(Resizing *self, int n_presses) {
  if (n_presses == 2)
    mw_table_header_fit(self->header, self->column);
}

/* Ahead of the headings, which would sort. */
static gpointer add(Resizing *self, gpointer controller, const char *signal, GCallback handler) {
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(self->header), controller);
  g_signal_connect_swapped(controller, signal, handler, self);
  return controller;
}

void mw_resizing_add(MwTableHeader *header) {
  Resizing *self = g_memdup2(&(Resizing){header}, sizeof *self);
  g_object_set_data_full(G_OBJECT(header), "resizing", self, g_free);
  add(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
  GtkGesture *drag = add(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_begin));
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_update), self);
  gtk_gesture_group(add(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_released)), drag);
}
