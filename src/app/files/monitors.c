#include "app/files/monitors.h"

#include "app/boilerplate.h"
#include "pack/source.h"

static void close_monitor(gpointer monitor) {
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

GPtrArray *mw_monitors_new(void) {
  return g_ptr_array_new_with_free_func(close_monitor);
}

static void add_one(GPtrArray *monitors, GFile *file, GCallback changed, gpointer listener) {
  GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (!monitor)
    return;
  mw_listen(monitor, "changed", changed, listener);
  g_ptr_array_add(monitors, monitor);
}

/* A monitor on a link does not hear of its target. */
void mw_monitors_add(GPtrArray *monitors, GFile *file, GCallback changed, gpointer listener) {
  g_autoptr(GFile) target = mw_file_resolve(file);
  add_one(monitors, file, changed, listener);
  if (!g_file_equal(target, file))
    add_one(monitors, target, changed, listener);
}
