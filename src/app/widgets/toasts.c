#include "app/widgets/toasts.h"

#include "app/boilerplate.h"

#define SHOWN "shown-toast"

AdwToast *mw_toast_new(const char *text) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  return adw_toast_new(markup);
}

void mw_toasts_dismiss(AdwToastOverlay *overlay) {
  g_autoptr(AdwToast) toast = g_object_steal_data(G_OBJECT(overlay), SHOWN);
  if (toast)
    adw_toast_dismiss(toast);
}

static void on_dismissed(GObject *overlay, AdwToast *toast) {
  if (toast == g_object_get_data(overlay, SHOWN))
    g_object_set_data(overlay, SHOWN, NULL);
}

void mw_toasts_show(AdwToastOverlay *overlay, AdwToast *toast) {
  mw_toasts_dismiss(overlay);
  g_object_set_data_full(G_OBJECT(overlay), SHOWN, g_object_ref(toast), g_object_unref);
  mw_listen(toast, "dismissed", on_dismissed, overlay);
  adw_toast_overlay_add_toast(overlay, toast);
}
