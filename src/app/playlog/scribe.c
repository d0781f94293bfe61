#include "app/playlog/scribe.h"

#include "app/playlog/playlog.h"
#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

/* An arena does not warn before it drops a game, so this keeps a draft of the one under way. */
typedef struct {
  MwArena *arena;
  MwEntry *entry;
  MwLoggedGame *draft; /* NULL if the log lacks nothing */
  guint changes;       /* of the play, when the draft was made */
} Scribe;

static GSList *scribes;

static void drop_draft(Scribe *self) {
  g_clear_pointer(&self->entry, mw_entry_unref);
  g_clear_pointer(&self->draft, mw_logged_game_free);
}

static void free_scribe(gpointer self) {
  scribes = g_slist_remove(scribes, self);
  drop_draft(self);
  g_free(self);
}

static void tell_of_failure(Scribe *self) {
  g_autoptr(GError) failure = mw_playlog_take_failure();
  if (!failure)
    return;
  g_autofree char *text = g_strdup_printf(_("Games cannot be logged: %s"), failure->message);
  mw_toasts_show_over(GTK_WIDGET(self->arena), mw_toast_new(text));
}

/* A game whose last move was still being shown goes in with its outcome. */
static void log_draft(Scribe *self) {
  if (self->draft)
    mw_playlog_add(self->entry, self->draft);
  drop_draft(self);
}

static void on_started(Scribe *self) {
  log_draft(self);
  tell_of_failure(self);
  self->changes = mw_play_count_changes(mw_arena_get_play(self->arena));
}

/* Once a bot takes over, the draft stays as the player left the game. */
static void on_advanced(Scribe *self) {
  const MwPlay *play = mw_arena_get_play(self->arena);
  if (self->changes == mw_play_count_changes(play))
    return;
  self->changes = mw_play_count_changes(play);
  MwLoggedGame *draft = mw_logged_game_new(play);
  if (!draft)
    return;
  /* Neither an undo before the end is seen nor a new game may hide that end. */
  if (self->draft &&
      (self->draft->status != MW_PLAYING || !g_str_equal(self->draft->id, draft->id)))
    log_draft(self);
  drop_draft(self);
  self->entry = mw_entry_ref(mw_arena_get_entry(self->arena));
  self->draft = draft;
}

static void on_ended(Scribe *self) {
  if (self->draft)
    log_draft(self);
  else
    mw_playlog_record(mw_arena_get_entry(self->arena), mw_arena_get_play(self->arena));
  tell_of_failure(self);
}

void mw_log_games_of(MwArena *arena) {
  Scribe *self = g_new0(Scribe, 1);
  self->arena = arena;
  scribes = g_slist_prepend(scribes, self);
  g_object_set_data_full(G_OBJECT(arena), "scribe", self, free_scribe);
  g_signal_connect_swapped(arena, "started", G_CALLBACK(on_started), self);
  g_signal_connect_swapped(arena, "advanced", G_CALLBACK(on_advanced), self);
  g_signal_connect_swapped(arena, "ended", G_CALLBACK(on_ended), self);
  g_signal_connect_swapped(arena, "unmap", G_CALLBACK(log_draft), self);
}

void mw_log_games_under_way(void) {
  for (GSList *link = scribes; link; link = link->next)
    log_draft(link->data);
}
