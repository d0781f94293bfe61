#include "app/playlog/playlog.h"

#include "app/boilerplate.h"

struct _MwPlaylog {
  GObject parent_instance;
  gboolean is_failing;
  GError *untold;
};

G_DEFINE_FINAL_TYPE(MwPlaylog, mw_playlog, G_TYPE_OBJECT)

static guint changed_signal;

MwPlaylog *mw_playlog_get(void) {
  static MwPlaylog *playlog;
  if (!playlog)
    playlog = g_object_new(MW_TYPE_PLAYLOG, NULL);
  return playlog;
}

static gboolean has_ended_before(GFile *folder, const char *id) {
  g_autoptr(GFile) file = mw_logged_game_file(folder, id);
  g_autoptr(MwLoggedGame) earlier = mw_logged_game_load(file, NULL);
  return earlier && earlier->status != MW_PLAYING;
}

void mw_playlog_add(const MwEntry *entry, const MwLoggedGame *game) {
  MwPlaylog *self = mw_playlog_get();
  g_autoptr(GFile) folder = mw_logbook_folder(entry);
  if (has_ended_before(folder, game->id))
    return;
  self->is_failing = !mw_logged_game_save(game, folder, self->is_failing ? NULL : &self->untold);
  if (self->is_failing)
    return;
  g_clear_error(&self->untold);
  g_signal_emit(self, changed_signal, 0);
}

void mw_playlog_record(const MwEntry *entry, const MwPlay *play) {
  g_autoptr(MwLoggedGame) game = mw_logged_game_new(play);
  if (game)
    mw_playlog_add(entry, game);
}

GError *mw_playlog_take_failure(void) {
  return g_steal_pointer(&mw_playlog_get()->untold);
}

/* Another process may have been there first. */
static gboolean delete_game(GFile *folder, const MwLoggedGame *game, GError **error) {
  g_autoptr(GFile) file = mw_logged_game_file(folder, game->id);
  g_autoptr(GError) fault = NULL;
  if (g_file_delete(file, NULL, &fault) || g_error_matches(fault, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&fault));
  return FALSE;
}

gboolean mw_playlog_forget(const MwLogbook *book, GError **error) {
  gboolean is_done = TRUE;
  for (guint i = 0; is_done && i < book->games->len; i++)
    is_done = delete_game(book->folder, book->games->pdata[i], error);
  g_signal_emit(mw_playlog_get(), changed_signal, 0);
  return is_done;
}

static void mw_playlog_class_init(MwPlaylogClass *klass) {
  changed_signal = mw_signal_new(klass, "changed");
}

static void mw_playlog_init(MwPlaylog *self) {}
