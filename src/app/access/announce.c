#include "app/access/announce.h"

#include "app/widgets/cell-focus.h"

#define WAITING "mw-waiting-news"

#if GTK_CHECK_VERSION(4, 14, 0)
/* These marks are how GTK allows what is newer than the floor. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

/* With no accessibility bus GTK falls back to this, which crashes when it is told to speak. */
static gboolean has_test_context(GtkAccessible *window) {
  g_autoptr(GObject) context = G_OBJECT(gtk_accessible_get_at_context(window));
  return context && g_str_equal(G_OBJECT_TYPE_NAME(context), "GtkTestATContext");
}

static void say(GtkRoot *root, const char *news) {
  GtkAccessible *window = GTK_ACCESSIBLE(root);
  if (!has_test_context(window))
    gtk_accessible_announce(window, news, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

G_GNUC_END_IGNORE_DEPRECATIONS
#else
static void say(GtkRoot *root, const char *news) {
  GtkWidget *focus = gtk_root_get_focus(root);
  if (MW_IS_CELL_FOCUS(focus))
    mw_cell_focus_tell(MW_CELL_FOCUS(focus), news);
}
#endif

static void say_what_waits(gpointer data) {
  g_autoptr(GObject) window = data;
  g_autofree char *news = g_object_steal_data(window, WAITING);
  if (gtk_widget_get_mapped(GTK_WIDGET(window)))
    say(GTK_ROOT(window), news);
}

void mw_announce(gpointer widget, const char *news) {
  if (!gtk_widget_get_mapped(widget))
    return;
  GObject *window = G_OBJECT(gtk_widget_get_root(widget));
  const char *waiting = g_object_get_data(window, WAITING);
  if (!waiting)
    g_idle_add_once(say_what_waits, g_object_ref(window));
  g_object_set_data_full(window, WAITING,
                         waiting ? g_strjoin("\n", waiting, news, NULL) : g_strdup(news), g_free);
}
