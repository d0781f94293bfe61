#include "app/access/focus-keeper.h"

#define KEY "mw-focus-keeper"

enum { DEPTH = 12 };

typedef struct {
  GtkWindow *window;
  GWeakRef line[DEPTH]; /* the last control to have the focus, its parent, and so on */
  gboolean is_by_keys;
  guint idle;
} Keeper;

static gboolean is_usable(GtkWidget *widget) {
  return widget && gtk_widget_get_mapped(widget) && gtk_widget_is_sensitive(widget);
}

static gboolean enter(GtkWidget *widget, GtkDirectionType direction) {
  return is_usable(widget) && gtk_widget_child_focus(widget, direction);
}

static gboolean focus_sibling(GtkWidget *child) {
  for (GtkWidget *next = child; (next = gtk_widget_get_next_sibling(next));)
    if (enter(next, GTK_DIR_TAB_FORWARD))
      return TRUE;
  for (GtkWidget *previous = child; (previous = gtk_widget_get_prev_sibling(previous));)
    if (enter(previous, GTK_DIR_TAB_BACKWARD))
      return TRUE;
  return FALSE;
}

static gboolean was_around_the_focus(Keeper *self, GtkWidget *widget) {
  for (int i = 1; i < DEPTH; i++) {
    g_autoptr(GtkWidget) ancestor = g_weak_ref_get(&self->line[i]);
    if (ancestor == widget)
      return TRUE;
  }
  return FALSE;
}

/* GTK lets the focus fall to a scrolled window around a control that is gone. Any other was given
 * it on purpose. */
static gboolean is_adrift(Keeper *self) {
  GtkWidget *focus = gtk_window_get_focus(self->window);
  g_autoptr(GtkWidget) last = g_weak_ref_get(&self->line[0]);
  return !focus ||
         (GTK_IS_SCROLLED_WINDOW(focus) && !is_usable(last) && was_around_the_focus(self, focus));
}

static void recover(gpointer data) {
  Keeper *self = data;
  g_autoptr(GtkWidget) last = g_weak_ref_get(&self->line[0]);
  self->idle = 0;
  if (!is_adrift(self) || is_usable(last))
    return;
  for (int i = 1; i < DEPTH; i++) {
    g_autoptr(GtkWidget) child = g_weak_ref_get(&self->line[i - 1]);
    g_autoptr(GtkWidget) parent = g_weak_ref_get(&self->line[i]);
    gboolean is_in_place = child && gtk_widget_get_parent(child) == parent;
    if (is_in_place ? focus_sibling(child) : enter(parent, GTK_DIR_TAB_FORWARD))
      return;
  }
}

/* Not at once, since what took the control away may be about to place the focus itself. */
static void on_focus_moved(GtkWindow *window) {
  Keeper *self = g_object_get_data(G_OBJECT(window), KEY);
  if (is_adrift(self)) {
    if (self->is_by_keys && !self->idle)
      self->idle = g_idle_add_once(recover, self);
    return;
  }
  GtkWidget *widget = gtk_window_get_focus(window);
  for (int i = 0; i < DEPTH; i++) {
    g_weak_ref_set(&self->line[i], widget);
    widget = widget ? gtk_widget_get_parent(widget) : NULL;
  }
}

static gboolean on_event(Keeper *self, GdkEvent *event) {
  GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->is_by_keys = type == GDK_KEY_PRESS;
  return GDK_EVENT_PROPAGATE;
}

static void free_keeper(gpointer data) {
  Keeper *self = data;
  g_clear_handle_id(&self->idle, g_source_remove);
  for (int i = 0; i < DEPTH; i++)
    g_weak_ref_clear(&self->line[i]);
  g_free(self);
}

void mw_keep_focus(GtkWindow *window) {
  Keeper *self = g_new0(Keeper, 1);
  self->window = window;
  g_object_set_data_full(G_OBJECT(window), KEY, self, free_keeper);
  g_signal_connect(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);
  GtkEventController *input = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(input, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(input, "event", G_CALLBACK(on_event), self);
  gtk_widget_add_controller(GTK_WIDGET(window), input);
}
