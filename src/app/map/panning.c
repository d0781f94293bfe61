#include "app/map/panning.h"

#include <math.h>

enum { GLIDE_MS = 320, WHEEL_STEP = 150, DRAG_THRESHOLD = 8 };

struct MwPanning {
  GtkWidget *widget;
  AdwAnimation *glide;
  double pressed_at; /* the offset when the button went down */
  gboolean is_dragging;
};

static GtkAdjustment *adjustment_of(const MwPanning *panning) {
  return gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(panning->widget));
}

static void move_to(double offset, gpointer panning) {
  gtk_adjustment_set_value(adjustment_of(panning), offset);
}

static void stop_gliding(MwPanning *panning) {
  if (adw_animation_get_state(panning->glide) == ADW_ANIMATION_PLAYING)
    adw_animation_pause(panning->glide);
}

double mw_panning_get_destination(const MwPanning *panning) {
  if (adw_animation_get_state(panning->glide) == ADW_ANIMATION_PLAYING)
    return adw_timed_animation_get_value_to(ADW_TIMED_ANIMATION(panning->glide));
  return gtk_adjustment_get_value(adjustment_of(panning));
}

/* From far away it covers only the last page, since every frame would be a new landscape. */
void mw_panning_glide_to(MwPanning *panning, double offset) {
  GtkAdjustment *adjustment = adjustment_of(panning);
  double page = gtk_adjustment_get_page_size(adjustment);
  double to = CLAMP(offset, 0, gtk_adjustment_get_upper(adjustment) - page);
  double from = CLAMP(gtk_adjustment_get_value(adjustment), to - page, to + page);
  g_object_set(panning->glide, "value-from", from, "value-to", to, NULL);
  adw_animation_play(panning->glide);
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double dx, double dy,
                          MwPanning *panning) {
  if (gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL) {
    mw_panning_glide_to(panning, mw_panning_get_destination(panning) + (dx + dy) * WHEEL_STEP);
  } else {
    stop_gliding(panning);
    move_to(gtk_adjustment_get_value(adjustment_of(panning)) + dx + dy, panning);
  }
  return GDK_EVENT_STOP;
}

static void on_press(GtkGesture *drag, double x, double y, MwPanning *panning) {
  stop_gliding(panning);
  panning->pressed_at = gtk_adjustment_get_value(adjustment_of(panning));
  panning->is_dragging = FALSE;
  if (gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)))
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED); /* a finger */
}

/* Once it is claimed, the level under the pointer is no longer being clicked. */
static void on_drag(GtkGesture *drag, double dx, double dy, MwPanning *panning) {
  panning->is_dragging |= fabs(dx) > DRAG_THRESHOLD;
  if (!panning->is_dragging)
    return;
  gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
  move_to(panning->pressed_at - dx, panning);
}

static void free_panning(gpointer data) {
  MwPanning *panning = data;
  g_object_unref(panning->glide);
  g_free(panning);
}

MwPanning *mw_panning_attach(GtkWidget *scrollable) {
  MwPanning *panning = g_new0(MwPanning, 1);
  panning->widget = scrollable;
  panning->glide = adw_timed_animation_new(
      scrollable, 0, 0, GLIDE_MS, adw_callback_animation_target_new(move_to, panning, NULL));
  g_object_set_data_full(G_OBJECT(scrollable), "panning", panning, free_panning);

  GtkEventController *wheel =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  g_signal_connect(wheel, "scroll", G_CALLBACK(on_scroll), panning);
  gtk_widget_add_controller(scrollable, wheel);

  GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
  gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), panning);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), panning);
  gtk_widget_add_controller(scrollable, drag);
  return panning;
}
