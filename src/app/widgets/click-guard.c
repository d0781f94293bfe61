#include "app/widgets/click-guard.h"

#define IS_PRESSED "mw-is-pressed"

static gboolean on_event(GtkEventController *controller, GdkEvent *event, gpointer data) {
  const GdkModifierType buttons = GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK;
  gboolean *is_pressed = data;
  GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    *is_pressed = type == GDK_BUTTON_PRESS;
  if (type != GDK_MOTION_NOTIFY || gdk_event_get_modifier_state(event) & buttons)
    return GDK_EVENT_PROPAGATE;
  /* A real motion without a button means that the release went elsewhere, as to a menu. */
  if (gdk_event_get_time(event) != GDK_CURRENT_TIME)
    *is_pressed = FALSE;
  return *is_pressed ? GDK_EVENT_STOP : GDK_EVENT_PROPAGATE;
}

static void guard(GtkWidget *widget) {
  GtkEventController *controller = gtk_event_controller_legacy_new();
  gboolean *is_pressed = g_new0(gboolean, 1);
  g_object_set_data_full(G_OBJECT(widget), IS_PRESSED, is_pressed, g_free);
  g_signal_connect(controller, "event", G_CALLBACK(on_event), is_pressed);
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(widget, controller);
}

/* A popover's events do not pass through its window. */
static gboolean on_realized(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer unused) {
  GtkWidget *widget = g_value_get_object(values);
  if (GTK_IS_NATIVE(widget) && !g_object_get_data(G_OBJECT(widget), IS_PRESSED))
    guard(widget);
  return G_SOURCE_CONTINUE;
}

void mw_guard_clicks(void) {
  g_autoptr(GTypeClass) klass = g_type_class_ref(GTK_TYPE_WIDGET);
  g_signal_add_emission_hook(g_signal_lookup("realize", G_TYPE_FROM_CLASS(klass)), 0, on_realized,
                             NULL, NULL);
}
