#include "app/analysis/watching.h"

#include "app/player/player.h"

#include <glib/gi18n.h>

#define MW_TYPE_WATCHER (mw_watcher_get_type())
G_DECLARE_FINAL_TYPE(MwWatcher, mw_watcher, MW, WATCHER, GSimpleActionGroup)

struct _MwWatcher {
  GSimpleActionGroup parent_instance;
  MwLazyView *page;        /* weak */
  GCancellable *replaying; /* a loss, whose moves were not kept */
};

G_DEFINE_FINAL_TYPE(MwWatcher, mw_watcher, G_TYPE_SIMPLE_ACTION_GROUP)

static void show(MwWatcher *self, const MwReplay *replay, const char *title) {
  gtk_widget_activate_action(GTK_WIDGET(self->page), "view.show", "s", "play");
  mw_player_watch(mw_lazy_view_get_content(self->page), replay->seed, replay->moves, title);
}

static void watch_win(GSimpleAction *action, GVariant *unused, gpointer data) {
  MwWatcher *self = data;
  mw_workspace_flush(mw_view_get_workspace(self->page));
  const MwReport *report = mw_view_get_report(self->page);
  if (!mw_view_report_is_stale(self->page) && report->verdict == MW_WINNABLE)
    show(self, &(MwReplay){report->witness_bot, report->witness_seed, report->witness}, _("A win"));
}

static void on_replayed(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(MwReplay) replay = mw_workers_run_finish(result);
  MwWatcher *self = data;
  if (replay && self->page)
    show(self, replay, _("A typical loss"));
}

static void drop_replay(MwWatcher *self) {
  mw_cancel(&self->replaying);
}

static void watch_loss(GSimpleAction *action, GVariant *unused, gpointer data) {
  MwWatcher *self = data;
  mw_workspace_flush(mw_view_get_workspace(self->page));
  MwLab *lab = mw_view_get_lab(self->page);
  const MwStudy *study = mw_lab_get_study(lab);
  const MwTrial *loss = study ? mw_findings_typical_loss(study) : NULL;
  if (!loss)
    return;
  drop_replay(self);
  self->replaying = g_cancellable_new();
  mw_survey_replay_async(mw_lab_get_survey(lab), study, loss, self->replaying, on_replayed, self);
}

/* The moves are held, since turning to the player has the log read anew. */
static void watch_game(GSimpleAction *action, GVariant *id, gpointer data) {
  MwWatcher *self = data;
  mw_workspace_flush(mw_view_get_workspace(self->page));
  const MwLogbook *book = mw_lab_get_logbook(mw_view_get_lab(self->page));
  const MwLoggedGame *game = book ? mw_logbook_find(book, g_variant_get_string(id, NULL)) : NULL;
  g_autoptr(GArray) moves = game ? g_array_ref(game->moves) : NULL;
  if (game)
    show(self, &(MwReplay){NULL, game->seed, moves}, _("A game by hand"));
}

/* Each stays as it was for the moment after an edit, or its button would blink at every stroke. */
static void enable_actions(MwWatcher *self) {
  if (!self->page)
    return;
  const MwReport *report = mw_view_get_report(self->page);
  const MwStudy *study = mw_lab_get_study(mw_view_get_lab(self->page));
  mw_action_set_enabled(self, "win", report && report->verdict == MW_WINNABLE);
  if (study)
    mw_action_set_enabled(self, "loss", study->stats.wins < study->stats.games);
}

void mw_watch_actions_add(GtkWidget *window, MwLazyView *page) {
  static const GActionEntry entries[] = {
      {"win", watch_win}, {"loss", watch_loss}, {"game", watch_game, "s"}};
  g_autoptr(MwWatcher) self = g_object_new(MW_TYPE_WATCHER, NULL);
  g_set_weak_pointer(&self->page, page);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  gtk_widget_insert_action_group(window, "watch", G_ACTION_GROUP(self));
  MwWorkspace *workspace = mw_view_get_workspace(page);
  mw_listen(workspace, "level-changed", drop_replay, self);
  mw_listen(workspace, "report-changed", enable_actions, self);
  mw_listen(workspace, "figures-changed", enable_actions, self);
  mw_listen(window, "unrealize", drop_replay, self);
}

static void mw_watcher_finalize(GObject *object) {
  drop_replay(MW_WATCHER(object));
  g_clear_weak_pointer(&MW_WATCHER(object)->page);
  G_OBJECT_CLASS(mw_watcher_parent_class)->finalize(object);
}

static void mw_watcher_class_init(MwWatcherClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = mw_watcher_finalize;
}

static void mw_watcher_init(MwWatcher *self) {}
