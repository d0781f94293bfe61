/* Short forms of what every GObject and template widget here has to say. */
#pragma once

#include <adwaita.h>

#define MW_RESOURCES "/io/github/matchwright/Matchwright"

/* A signal without arguments. */
static inline guint mw_signal_new(gpointer klass, const char *name) {
  return g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 0);
}

/* A signal with a pointer. */
static inline guint mw_pointer_signal_new(gpointer klass, const char *name) {
  return g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 1, G_TYPE_POINTER);
}

/* Calls `handler(listener, ...)` for as long as both objects live. */
#define mw_listen(source, signal, handler, listener)                                               \
  g_signal_connect_object((source), (signal), G_CALLBACK(handler), (listener), G_CONNECT_SWAPPED)

/* `name` is a file in ui/, without its extension. */
#define MW_UI(name) MW_RESOURCES "/" name ".ui"
#define mw_class_set_template(klass, name)                                                         \
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), MW_UI(name))

/* A template can name only types that are registered. */
#define mw_ensure_types(...)                                                                       \
  G_STMT_START {                                                                                   \
    const GType types[] = {__VA_ARGS__};                                                           \
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)                                               \
      g_type_ensure(types[i]);                                                                     \
  }                                                                                                \
  G_STMT_END

#define mw_class_bind_child(klass, Type, member)                                                   \
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), Type, member)

#define mw_class_bind_callback(klass, function)                                                    \
  gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(klass), function)

static inline void mw_widget_set_class(GtkWidget *widget, const char *css_class, gboolean on) {
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, css_class);
}

static inline void mw_widget_set_label(GtkWidget *widget, const char *accessible_label) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 accessible_label, -1);
}

static inline void mw_widget_set_description(GtkWidget *widget, const char *description) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
}

/* The focus() of a bin that has a grab_focus() of its own. GTK's would call that, so that Tab
 * skipped what comes before the place it chooses, and Shift+Tab never left. */
static inline gboolean mw_bin_focus(GtkWidget *bin, GtkDirectionType direction) {
  GtkWidget *child = adw_bin_get_child(ADW_BIN(bin));
  return child && gtk_widget_child_focus(child, direction);
}

static inline void mw_box_clear(GtkBox *box) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
    gtk_box_remove(box, child);
}

static inline void mw_grid_clear(GtkGrid *grid) {
  while (gtk_widget_get_first_child(GTK_WIDGET(grid)))
    gtk_grid_remove_row(grid, 0);
}

/* Microseconds by the frame clock, or by the one that it follows if the widget has none yet. */
static inline gint64 mw_widget_frame_time(gpointer widget) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  return clock ? gdk_frame_clock_get_frame_time(clock) : g_get_monotonic_time();
}

static inline void mw_widget_unparent_children(GtkWidget *widget) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
    gtk_widget_unparent(child);
}

/* Sets a label's text from a format. It is never markup, and the same text costs no layout. */
#define mw_label_printf(label, ...)                                                                \
  G_STMT_START {                                                                                   \
    g_autofree char *formatted = g_strdup_printf(__VA_ARGS__);                                     \
    if (!g_str_equal(gtk_label_get_text(label), formatted))                                        \
      gtk_label_set_text((label), formatted);                                                      \
  }                                                                                                \
  G_STMT_END

/* The same for an inscription, whose size never depends on its text. */
#define mw_inscription_printf(inscription, ...)                                                    \
  G_STMT_START {                                                                                   \
    g_autofree char *formatted = g_strdup_printf(__VA_ARGS__);                                     \
    gtk_inscription_set_text((inscription), formatted);                                            \
  }                                                                                                \
  G_STMT_END

/* The label is hidden while the text is NULL. */
static inline void mw_label_show_if_any(GtkLabel *label, const char *text) {
  mw_label_printf(label, "%s", text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

/* Calls `handler(listener)` on a signal of whichever object is then made the group's target. */
static inline GSignalGroup *mw_signal_group_new(GType type, const char *signal, GCallback handler,
                                                gpointer listener) {
  /* A type has no signals until its class is loaded. */
  g_autoptr(GTypeClass) klass = g_type_class_ref(type);
  GSignalGroup *group = g_signal_group_new(G_TYPE_FROM_CLASS(klass));
  g_signal_group_connect_swapped(group, signal, handler, listener);
  return group;
}

/* Leaves the cursor where it is if the text is the same, as it is while the user types. */
static inline void mw_editable_show(GtkEditable *editable, const char *text) {
  if (!g_str_equal(gtk_editable_get_text(editable), text))
    gtk_editable_set_text(editable, text);
}

static inline void mw_action_set_enabled(gpointer actions, const char *name, gboolean enabled) {
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), enabled);
}

/* Cancels what is under way, if anything is, and forgets it. */
static inline void mw_cancel(GCancellable **running) {
  g_cancellable_cancel(*running);
  g_clear_object(running);
}
