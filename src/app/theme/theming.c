#include "app/theme/theming.h"

#include "app/files/dialogs.h"
#include "app/theme/allowing.h"
#include "app/widgets/drawing.h"
#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

#define WATCH "mw-theme-watch"
#define TOASTS "mw-theme-toasts"
#define NOTICE "mw-theme-notice"

static void on_changed(GtkWindow *window, MwThemeWatch *watch) {
  mw_set_window_theme(window, mw_theme_watch_get_theme(watch));
}

static void on_folder_allowed(gpointer window, GListModel *folders) {
  mw_theme_watch_look(mw_window_get_theme_watch(window));
  if (mw_theme_watch_is_hidden(mw_window_get_theme_watch(window)))
    mw_ask_for_theme_folder(window, TRUE, on_folder_allowed, window);
}

void mw_window_tell_theme_problems(GtkWindow *window) {
  if (mw_theme_watch_is_hidden(mw_window_get_theme_watch(window))) {
    mw_ask_for_theme_folder(window, FALSE, on_folder_allowed, window);
    return;
  }
  const GPtrArray *problems = mw_theme_watch_get_problems(mw_window_get_theme_watch(window));
  MwNotes *notes = mw_notes_new();
  mw_notes_add_messages(notes, _("Problems"), problems);
  mw_tell_notes(window, _("Problems in the Theme"),
                problems->len > 0
                    ? _("The levels play as ever, but some of the pack’s own art or timings "
                        "may be missing until the files are mended.")
                    : _("Its problems have been solved."),
                notes);
}

static void withdraw_notice(AdwToastOverlay *toasts) {
  g_autoptr(AdwToast) notice = g_object_steal_data(G_OBJECT(toasts), NOTICE);
  if (notice)
    mw_toasts_withdraw(toasts, notice);
}

static void withdraw_if_mended(AdwToastOverlay *toasts, MwThemeWatch *watch) {
  if (mw_theme_watch_get_problems(watch)->len == 0)
    withdraw_notice(toasts);
}

static AdwToast *new_notice(MwThemeWatch *watch) {
  gboolean is_hidden = mw_theme_watch_is_hidden(watch);
  g_autofree char *name = mw_theme_watch_name_culprit(watch);
  g_autofree char *text = g_strdup_printf(_("The theme has a problem in “%s”"), name);
  AdwToast *toast = mw_toast_new(is_hidden ? _("The sandbox hides this pack’s theme") : text);
  mw_toast_add_button(toast, is_hidden ? _("_Allow…") : _("_Details"));
  return toast;
}

/* It waits its turn, since the pack's own warnings come at the same moment. */
static void on_trouble(AdwToastOverlay *toasts, MwThemeWatch *watch) {
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(toasts));
  if (!window)
    return;
  AdwToast *toast = new_notice(watch);
  mw_listen(toast, "button-clicked", mw_window_tell_theme_problems, window);
  withdraw_notice(toasts);
  g_object_set_data_full(G_OBJECT(toasts), NOTICE, g_object_ref(toast), g_object_unref);
  mw_toasts_show_after(toasts, toast);
}

MwThemeWatch *mw_window_get_theme_watch(GtkWindow *window) {
  MwThemeWatch *watch = g_object_get_data(G_OBJECT(window), WATCH);
  if (!watch) {
    watch = mw_theme_watch_new();
    g_object_set_data_full(G_OBJECT(window), WATCH, watch, g_object_unref);
    mw_listen(watch, "changed", on_changed, window);
    mw_listen(window, "notify::is-active", mw_theme_watch_look, watch);
    mw_set_window_theme(window, NULL);
  }
  return watch;
}

void mw_window_follow_theme(GtkWindow *window, AdwToastOverlay *toasts, const MwPack *pack) {
  MwThemeWatch *watch = mw_window_get_theme_watch(window);
  if (g_object_get_data(G_OBJECT(watch), TOASTS) != toasts) {
    g_object_set_data(G_OBJECT(watch), TOASTS, toasts);
    mw_listen(watch, "trouble", on_trouble, toasts);
    mw_listen(watch, "changed", withdraw_if_mended, toasts);
  }
  mw_theme_watch_follow(watch, pack);
}
