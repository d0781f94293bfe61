/* Zooms and pans: by the wheel, a pinch, and a drag with the middle button or with Space held. */
#include "app/editor/canvas/canvas.h"
#include "app/editor/canvas/cell-cursor.h"
#include "app/editor/keys.h"

#include <math.h>

#define ZOOM_BY_A_NOTCH 1.15

enum { PIXELS_A_NOTCH = 40 };

typedef struct {
  MwCanvas *canvas;
  double x, y;            /* of the pointer */
  gboolean pointer_leads; /* it has moved here since the focus last did */
  gboolean is_panning;
  double dx, dy, scale; /* how much of a drag or a pinch has been followed */
} Navigation;

static MwCellCursor *cursor_of(const Navigation *self) {
  return MW_CELL_CURSOR(gtk_widget_get_first_child(GTK_WIDGET(self->canvas)));
}

/* After a layout, GTK makes up a motion without a time for a pointer that is at rest. */
static void on_motion(Navigation *self, double x, double y, GtkEventController *motion) {
  self->pointer_leads |= gtk_event_controller_get_current_event_time(motion) != GDK_CURRENT_TIME;
  self->x = x;
  self->y = y;
}

static void on_leave(Navigation *self) {
  self->pointer_leads = FALSE;
}

/* A board that is in full view stays still, so that a stray turn of the wheel does not lose it. */
static double if_cut_off(const Navigation *self, double move, int start, int length, int room) {
  return start < mw_canvas_get_ruler_size(self->canvas) || start + length > room ? move : 0;
}

static gboolean on_scroll(Navigation *self, double dx, double dy, GtkEventControllerScroll *wheel) {
  GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(wheel));
  double unit =
      gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL ? PIXELS_A_NOTCH : 1;
  if (held & GDK_CONTROL_MASK) {
    mw_canvas_zoom(self->canvas, pow(ZOOM_BY_A_NOTCH, -dy * unit / PIXELS_A_NOTCH), self->x,
                   self->y);
    return GDK_EVENT_STOP;
  }
  GtkWidget *widget = GTK_WIDGET(self->canvas);
  MwViewport view = mw_canvas_get_viewport(self->canvas);
  double across = -unit * (held & GDK_SHIFT_MASK ? dy : dx),
         down = -unit * (held & GDK_SHIFT_MASK ? dx : dy);
  mw_canvas_pan(
      self->canvas,
      if_cut_off(self, across, view.x, view.cols * view.cell_size, gtk_widget_get_width(widget)),
      if_cut_off(self, down, view.y, view.rows * view.cell_size, gtk_widget_get_height(widget)));
  return GDK_EVENT_STOP;
}

/* The first finger began a stroke. */
static void on_pinch_begin(Navigation *self, GdkEventSequence *sequence, GtkGesture *pinch) {
  self->scale = 1;
  mw_desk_cancel(mw_canvas_get_desk(self->canvas));
  gtk_gesture_set_state(pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_pinch(Navigation *self, double scale, GtkGesture *pinch) {
  double x = self->x, y = self->y;
  gtk_gesture_get_bounding_box_center(pinch, &x, &y);
  mw_canvas_zoom(self->canvas, scale / self->scale, x, y);
  self->scale = scale;
}

static void on_drag_begin(Navigation *self, double x, double y, GtkGesture *drag) {
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
  self->is_panning = button == GDK_BUTTON_MIDDLE ||
                     (button == GDK_BUTTON_PRIMARY && mw_cell_cursor_use_space(cursor_of(self)));
  self->dx = self->dy = 0;
  if (!self->is_panning)
    return;
  gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas), "grabbing");
}

static void on_drag_update(Navigation *self, double dx, double dy) {
  if (self->is_panning)
    mw_canvas_pan(self->canvas, dx - self->dx, dy - self->dy);
  self->dx = dx;
  self->dy = dy;
}

static void on_drag_end(Navigation *self) {
  gtk_widget_set_cursor(GTK_WIDGET(self->canvas), NULL);
}

/* The focus is often still on a button of the palette, which would take Space for itself. */
static gboolean catch_space(GtkWidget *canvas, GVariant *unused, gpointer data) {
  const Navigation *self = data;
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(canvas));
  if (!self->pointer_leads || mw_is_typing(canvas) || MW_IS_CELL_CURSOR(focus))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_grab_focus(canvas);
  mw_cell_cursor_hold_space(cursor_of(self));
  return GDK_EVENT_STOP;
}

static void on_focus_moved(MwCanvas *canvas) {
  on_leave(g_object_get_data(G_OBJECT(canvas), "navigation"));
}

static void watch_window(MwCanvas *canvas) {
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(canvas));
  if (window)
    mw_listen(window, "notify::focus-widget", on_focus_moved, canvas);
}

/* They see each event before the tools do. */
static GObject *add(Navigation *self, gpointer controller) {
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(self->canvas), controller);
  return controller;
}

void mw_canvas_add_navigation(MwCanvas *canvas) {
  Navigation *self = g_new(Navigation, 1);
  *self = (Navigation){canvas};
  g_object_set_data_full(G_OBJECT(canvas), "navigation", self, g_free);
  g_signal_connect(canvas, "notify::root", G_CALLBACK(watch_window), NULL);

  g_object_connect(add(self, gtk_event_controller_motion_new()), "swapped-signal::motion",
                   on_motion, self, "swapped-signal::leave", on_leave, self, NULL);
  g_signal_connect_swapped(
      add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)), "scroll",
      G_CALLBACK(on_scroll), self);
  g_object_connect(add(self, gtk_gesture_zoom_new()), "swapped-signal::begin", on_pinch_begin, self,
                   "swapped-signal::scale-changed", on_pinch, self, NULL);
  g_object_connect(add(self, g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL)),
                   "swapped-signal::drag-begin", on_drag_begin, self, "swapped-signal::drag-update",
                   on_drag_update, self, "swapped-signal::drag-end", on_drag_end, self, NULL);

  GtkShortcutController *keys =
      g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_MANAGED, NULL);
  gtk_shortcut_controller_add_shortcut(
      keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_space, 0),
                             gtk_callback_action_new(catch_space, self, NULL)));
  add(self, keys);
}
