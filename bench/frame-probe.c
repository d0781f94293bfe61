/* Preloaded into a GTK program, which needs no change for it. It ends the program at the first
 * frame that shows a widget of the type named in MW_AWAITED, and prints four times in
 * microseconds: the monotonic clock's and the processor's, at the first frame and at that one. */

#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static gboolean shows(GtkWidget *widget, GType type) {
  if (!gtk_widget_get_mapped(widget))
    return FALSE;
  gboolean found = g_type_is_a(G_OBJECT_TYPE(widget), type) && gtk_widget_get_width(widget) > 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = shows(child, type);
  return found;
}

static void on_painted(GdkFrameClock *frames, GdkSurface *surface) {
  static char *first;
  g_signal_handlers_disconnect_by_func(frames, on_painted, surface);
  /* The frame is on the screen once the server has answered. */
  gdk_display_sync(gdk_surface_get_display(surface));
  g_autofree char *now =
      g_strdup_printf("%" G_GINT64_FORMAT " %ld", g_get_monotonic_time(), (long)clock());
  if (!first)
    first = g_strdup(now);
  if (!shows(GTK_WIDGET(gtk_native_get_for_surface(surface)),
             g_type_from_name(g_getenv("MW_AWAITED"))))
    return;
  printf("%s %s\n", first, now);
  _exit(fflush(stdout) != 0);
}

static gboolean on_render(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                          gpointer unused) {
  GdkSurface *surface = g_value_get_object(arguments);
  g_signal_connect_after(gdk_surface_get_frame_clock(surface), "after-paint",
                         G_CALLBACK(on_painted), surface);
  return TRUE;
}

__attribute__((constructor)) static void watch_frames(void) {
  GType surface = G_TYPE_FROM_CLASS(g_type_class_ref(GDK_TYPE_SURFACE));
  g_signal_add_emission_hook(g_signal_lookup("render", surface), 0, on_render, NULL, NULL);
}
