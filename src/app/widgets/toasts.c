#include "app/widgets/toasts.h"

#include "app/access/announce.h"
#include "app/boilerplate.h"

#define KEY "toasts"

/* libadwaita 1.2 takes up to 500 ms to bring a toast in and 300 to take it out, and uses freed
 * memory if the second ends before the first. So a toast stays at least this long. */
enum { LEAST_MILLISECONDS = 300 };

typedef struct {
  AdwToastOverlay *overlay;
  AdwToast *shown, *next;
  AdwToast *patient; /* is shown once no other is */
  guint waiting;     /* the timeout that looks for that moment */
  guint staying;     /* a timeout, until which the shown one must stay */
  gboolean is_unwanted;
} Toasts;

static void advance(Toasts *self);

AdwToast *mw_toast_new(const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  return adw_toast_new(markup);
}

AdwToast *mw_toast_new_brief(const char *text) {
  enum { SECONDS = 2 };
  AdwToast *toast = mw_toast_new(text);
  adw_toast_set_timeout(toast, SECONDS);
  return toast;
}

static void free_toasts(gpointer data) {
  Toasts *self = data;
  g_clear_handle_id(&self->staying, g_source_remove);
  g_clear_handle_id(&self->waiting, g_source_remove);
  g_clear_object(&self->shown);
  g_clear_object(&self->next);
  g_clear_object(&self->patient);
  g_free(self);
}

static gboolean on_key_pressed(AdwToastOverlay *overlay, guint key) {
  if (key == GDK_KEY_Escape)
    mw_toasts_dismiss(overlay);
  return GDK_EVENT_PROPAGATE;
}

/* The overlay's own shortcut would keep Escape from the view, whenever a toast happens to be up. */
static void share_escape(AdwToastOverlay *overlay) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(overlay));
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_SHORTCUT_CONTROLLER(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
  GtkEventController *keys = gtk_event_controller_key_new();
  mw_listen(keys, "key-pressed", on_key_pressed, overlay);
  gtk_widget_add_controller(GTK_WIDGET(overlay), keys);
}

static Toasts *toasts_of(AdwToastOverlay *overlay) {
  Toasts *self = g_object_get_data(G_OBJECT(overlay), KEY);
  if (!self) {
    self = g_new0(Toasts, 1);
    self->overlay = overlay;
    g_object_set_data_full(G_OBJECT(overlay), KEY, self, free_toasts);
    share_escape(overlay);
  }
  return self;
}

static void on_dismissed(AdwToastOverlay *overlay, AdwToast *toast) {
  Toasts *self = toasts_of(overlay);
  if (toast == self->shown)
    g_clear_object(&self->shown);
}

static void on_stayed(gpointer data) {
  Toasts *self = data;
  self->staying = 0;
  if (self->is_unwanted)
    advance(self);
}

/* A newer libadwaita does so itself. */
static void announce(Toasts *self) {
  g_autofree char *text = NULL;
  if (!ADW_CHECK_VERSION(1, 7, 0) &&
      pango_parse_markup(adw_toast_get_title(self->shown), -1, 0, NULL, &text, NULL, NULL))
    mw_announce(self->overlay, text);
}

static void advance(Toasts *self) {
  self->is_unwanted = self->staying != 0;
  if (self->staying)
    return;
  g_autoptr(AdwToast) last = g_steal_pointer(&self->shown);
  if (last)
    adw_toast_dismiss(last);
  if (!self->next)
    return;
  self->shown = g_steal_pointer(&self->next);
  self->staying = g_timeout_add_once(LEAST_MILLISECONDS, on_stayed, self);
  mw_listen(self->shown, "dismissed", on_dismissed, self->overlay);
  adw_toast_overlay_add_toast(self->overlay, g_object_ref(self->shown));
  announce(self);
}

void mw_toasts_show(AdwToastOverlay *overlay, AdwToast *toast) {
  Toasts *self = toasts_of(overlay);
  g_clear_object(&self->next);
  self->next = toast;
  advance(self);
}

void mw_toasts_show_over(GtkWidget *widget, AdwToast *toast) {
  mw_toasts_show(ADW_TOAST_OVERLAY(gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY)), toast);
}

static gboolean on_waited(gpointer data) {
  Toasts *self = data;
  if (self->shown || self->next)
    return G_SOURCE_CONTINUE;
  self->waiting = 0;
  if (gtk_widget_get_root(GTK_WIDGET(self->overlay)))
    mw_toasts_show(self->overlay, g_steal_pointer(&self->patient));
  return G_SOURCE_REMOVE;
}

void mw_toasts_show_after(AdwToastOverlay *overlay, AdwToast *toast) {
  Toasts *self = toasts_of(overlay);
  g_clear_object(&self->patient);
  self->patient = toast;
  if (!self->waiting)
    self->waiting = g_timeout_add(LEAST_MILLISECONDS, on_waited, self);
}

void mw_toasts_withdraw(AdwToastOverlay *overlay, AdwToast *toast) {
  Toasts *self = toasts_of(overlay);
  if (toast == self->patient)
    g_clear_object(&self->patient);
  else if (toast == (self->next ? self->next : self->shown))
    mw_toasts_dismiss(overlay);
}

void mw_toasts_dismiss(AdwToastOverlay *overlay) {
  mw_toasts_show(overlay, NULL);
}
