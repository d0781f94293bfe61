#include "app/map/tester.h"

#include "app/files/dialogs.h"

#include <glib/gi18n.h>

static void on_copy_replay(GSimpleAction *action, GVariant *unused, gpointer window) {
  mw_game_page_copy_replay(mw_map_window_get_game(window));
}

static void on_unlock_all(GSimpleAction *action, GVariant *state, gpointer window) {
  mw_progress_set_all_unlocked(mw_map_window_get_campaign(window)->progress,
                               g_variant_get_boolean(state));
}

static void reset(MwMapWindow *window) {
  mw_progress_reset(mw_map_window_get_campaign(window)->progress);
}

static void on_reset(GSimpleAction *action, GVariant *unused, gpointer window) {
  AdwMessageDialog *question = mw_question_new(
      window, _("Reset Progress?"),
      _("All stars and best scores in this pack are erased, and its levels are locked again. This "
        "cannot be undone."));
  mw_question_add(question, "reset", _("_Reset"), ADW_RESPONSE_DESTRUCTIVE);
  mw_listen(question, "response::reset", reset, window);
  gtk_window_present(GTK_WINDOW(question));
}

void mw_tester_actions_add(MwMapWindow *window) {
  static const GActionEntry entries[] = {{"copy-replay", on_copy_replay},
                                         {"unlock-all", NULL, NULL, "false", on_unlock_all},
                                         {"reset-progress", on_reset}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}

void mw_tester_actions_update(MwMapWindow *window) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), "unlock-all");
  gboolean state = mw_progress_is_all_unlocked(mw_map_window_get_campaign(window)->progress);
  g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_boolean(state));
}
