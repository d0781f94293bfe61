/* Hands the pointer's moves and clicks to the desk. */
#include "app/editor/canvas/canvas.h"
#include "app/editor/canvas/cell-cursor.h"

typedef struct {
  MwCanvas *canvas;
  MwDesk *desk;
  gboolean is_inside;
  double x, y;
} Pointing;

static MwSpot spot_of(const Pointing *self) {
  MwViewport view = mw_canvas_get_viewport(self->canvas);
  return (MwSpot){(self->y - view.y) / view.cell_size, (self->x - view.x) / view.cell_size};
}

static void move_to(Pointing *self, double x, double y) {
  self->is_inside = TRUE;
  self->x = x;
  self->y = y;
}

static gboolean keys_are_dragging(const Pointing *self) {
  return self->desk->by_keys && self->desk->press != MW_PRESS_NONE;
}

/* The pointer's entry is not listened for. GTK tells of it even under a modal dialog, where no
 * motion follows, and that would leave an outline at the rim. GTK also repeats the last motion
 * after a layout, which must not take the lead from the keyboard. */
static void on_motion(Pointing *self, double x, double y) {
  gboolean stands_still = x == self->x && y == self->y;
  move_to(self, x, y);
  if (!keys_are_dragging(self) && !(stands_still && self->desk->by_keys))
    mw_desk_point(self->desk, spot_of(self));
}

static void on_leave(Pointing *self) {
  self->is_inside = FALSE;
  if (!self->desk->by_keys && self->desk->press != MW_PRESS_HELD)
    mw_desk_point(self->desk, MW_OFF_THE_BOARD);
}

/* The board has slid under the pointer. */
static void on_moved(Pointing *self) {
  if (self->is_inside && !self->desk->by_keys)
    mw_desk_point(self->desk, spot_of(self));
}

/* A dialog that opens beside the pointer takes it away without its leaving. */
static void on_activity(MwCanvas *canvas, GParamSpec *unused, GtkWindow *window) {
  if (!gtk_window_is_active(window))
    on_leave(g_object_get_data(G_OBJECT(canvas), "pointing"));
}

static void watch_window(MwCanvas *canvas) {
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(canvas));
  if (window)
    mw_listen(window, "notify::is-active", on_activity, canvas);
}

static void on_drag_begin(Pointing *self, double x, double y, GtkEventController *drag) {
  /* First, since leaving a field may change the level or what is in hand. */
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  if (keys_are_dragging(self))
    mw_desk_cancel(self->desk);
  move_to(self, x, y);
  mw_desk_point(self->desk, spot_of(self));
  mw_desk_press(self->desk, mw_modifier_of(gtk_event_controller_get_current_event_state(drag)));
}

static void on_drag_update(Pointing *self, double dx, double dy, GtkGestureDrag *drag) {
  double x, y;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  on_motion(self, x + dx, y + dy);
}

static void on_drag_end(Pointing *self) {
  mw_desk_release(self->desk);
  if (!gtk_widget_contains(GTK_WIDGET(self->canvas), self->x, self->y))
    on_leave(self);
}

static void on_second_button(Pointing *self, int n_presses, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
  if (mw_desk_cancel(self->desk))
    return;
  move_to(self, x, y);
  mw_desk_point(self->desk, spot_of(self));
  mw_desk_pick(self->desk);
}

static GObject *add(Pointing *self, gpointer controller) {
  gtk_widget_add_controller(GTK_WIDGET(self->canvas), controller);
  return controller;
}

void mw_canvas_add_pointing(MwCanvas *canvas) {
  Pointing *self = g_new(Pointing, 1);
  *self = (Pointing){canvas, mw_canvas_get_desk(canvas)};
  g_object_set_data_full(G_OBJECT(canvas), "pointing", self, g_free);
  g_signal_connect_swapped(canvas, "moved", G_CALLBACK(on_moved), self);
  g_signal_connect_swapped(canvas, "unmap", G_CALLBACK(on_leave), self);
  g_signal_connect(canvas, "notify::root", G_CALLBACK(watch_window), NULL);

  g_object_connect(add(self, gtk_event_controller_motion_new()), "swapped-signal::motion",
                   on_motion, self, "swapped-signal::leave", on_leave, self, NULL);
  g_object_connect(add(self, gtk_gesture_drag_new()), "swapped-signal::drag-begin", on_drag_begin,
                   self, "swapped-signal::drag-update", on_drag_update, self,
                   "swapped-signal::drag-end", on_drag_end, self, NULL);
  GObject *click =
      add(self, g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL));
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_second_button), self);
}
