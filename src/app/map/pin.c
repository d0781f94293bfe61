#include "app/map/pin.h"

#include "render/map/stop.h"
#include "render/map/trail.h"

enum { WALK_MS = 700, HOP = 18 };

struct MwPin {
  GtkWidget *map;
  AdwAnimation *walk;
  guint position;
  double along;
  graphene_rect_t bounds; /* as last drawn */
};

static void move_to(double along, gpointer data) {
  MwPin *pin = data;
  pin->along = along;
  gtk_widget_queue_draw(pin->map);
}

/* It looks like a button, so it is one. */
static void on_click(GtkGesture *click, int n_presses, double x, double y, MwPin *pin) {
  if (graphene_rect_contains_point(&pin->bounds, &GRAPHENE_POINT_INIT(x, y)))
    gtk_widget_activate_action(pin->map, "map.choose", "u", pin->position);
}

MwPin *mw_pin_new(GtkWidget *map) {
  MwPin *pin = g_new0(MwPin, 1);
  pin->map = map;
  pin->walk = adw_timed_animation_new(map, 0, 0, WALK_MS,
                                      adw_callback_animation_target_new(move_to, pin, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(pin->walk), ADW_EASE_IN_OUT_CUBIC);
  GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  /* In a later phase than the map's drag, it would miss that one's release, and the next click. */
  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  g_signal_connect(click, "released", G_CALLBACK(on_click), pin);
  gtk_widget_add_controller(map, click);
  return pin;
}

void mw_pin_free(MwPin *pin) {
  adw_animation_reset(pin->walk);
  g_object_unref(pin->walk);
  g_free(pin);
}

void mw_pin_place(MwPin *pin, guint position) {
  if (position == pin->position)
    return;
  double from = position == pin->position + 1 ? pin->position : position;
  pin->position = position;
  g_object_set(pin->walk, "value-from", from, "value-to", (double)position, NULL);
  adw_animation_play(pin->walk);
}

void mw_pin_snapshot(MwPin *pin, GtkSnapshot *snapshot, double zoom, int left) {
  MwPoint foot = mw_trail_point(pin->along);
  double x = (foot.x - MW_PIN_WIDTH / 2.0) * zoom - left;
  double y = (foot.y - MW_PIN_ANCHOR - HOP * fabs(sin(pin->along * G_PI))) * zoom;
  pin->bounds = GRAPHENE_RECT_INIT(x, y, MW_PIN_WIDTH * zoom, MW_PIN_HEIGHT * zoom);
  if (x < -MW_PIN_WIDTH * zoom || x > gtk_widget_get_width(pin->map))
    return;
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &pin->bounds);
  cairo_translate(cr, x, y);
  cairo_scale(cr, zoom, zoom);
  mw_draw_pin(cr);
  cairo_destroy(cr);
}
