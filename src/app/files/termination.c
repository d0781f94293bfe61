#include "app/files/termination.h"

#include "app/map/map-window.h"
#include "app/playlog/scribe.h"
#include "app/window.h"

#include <glib-unix.h>
#include <signal.h>

void mw_set_windows_aside(GtkApplication *application) {
  for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
    if (MW_IS_WINDOW(link->data))
      mw_window_set_aside(link->data);
    else if (MW_IS_MAP_WINDOW(link->data))
      mw_game_page_stop(mw_map_window_get_game(link->data));
  }
  mw_log_games_under_way();
}

/* It then dies of the signal after all, as whoever sent that expects. */
static gboolean on_signal(gpointer number) {
  mw_set_windows_aside(GTK_APPLICATION(g_application_get_default()));
  g_settings_sync();
  signal(GPOINTER_TO_INT(number), SIG_DFL);
  raise(GPOINTER_TO_INT(number));
  return G_SOURCE_REMOVE;
}

/* As under nohup. */
static gboolean is_ignored(int number) {
  struct sigaction action;
  return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

void mw_catch_termination(void) {
  static const int numbers[] = {SIGTERM, SIGHUP, SIGINT};
  for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
    if (!is_ignored(numbers[i]))
      g_unix_signal_add_full(G_PRIORITY_HIGH, numbers[i], on_signal, GINT_TO_POINTER(numbers[i]),
                             NULL);
}
