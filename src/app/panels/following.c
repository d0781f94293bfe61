#include "app/panels/following.h"

static void start(MwView *view, gpointer show) {
  MwWorkspace *workspace = mw_view_get_workspace(view);
  mw_listen(workspace, "document-changed", show, view);
  mw_listen(workspace, "selection-changed", show, view);
  ((void (*)(MwView *))show)(view);
}

static void stop(MwView *view, gpointer show) {
  g_signal_handlers_disconnect_by_func(mw_view_get_workspace(view), show, view);
}

void mw_follow_with_callback(MwView *view, GCallback show) {
  g_signal_connect(view, "map", G_CALLBACK(start), (gpointer)show);
  g_signal_connect(view, "unmap", G_CALLBACK(stop), (gpointer)show);
}
