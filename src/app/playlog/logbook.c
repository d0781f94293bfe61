#include "app/playlog/logbook.h"

#include "pack/fingerprint.h"

GFile *mw_logbook_folder(const MwEntry *entry) {
  MwFingerprint state = mw_level_fingerprint(&entry->level);
  return g_file_new_build_filename(g_get_user_data_dir(), "matchwright", "games", entry->id,
                                   state.text, NULL);
}

/* The files in it; none if it cannot be read. */
static GPtrArray *list_folder(GFile *folder, gboolean (*is_wanted)(const char *name)) {
  GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GDir) dir = g_dir_open(g_file_peek_path(folder), 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));)
    if (!is_wanted || is_wanted(name))
      g_ptr_array_add(files, g_file_get_child(folder, name));
  return files;
}

static int count_games_beside(GFile *folder) {
  g_autoptr(GFile) parent = g_file_get_parent(folder);
  g_autoptr(GPtrArray) states = list_folder(parent, NULL);
  int count = 0;
  for (guint i = 0; i < states->len; i++) {
    if (g_file_equal(states->pdata[i], folder))
      continue;
    g_autoptr(GPtrArray) files = list_folder(states->pdata[i], mw_is_named_as_logged_game);
    count += (int)files->len;
  }
  return count;
}

static void add_game(MwLogbook *book, MwLoggedGame *game) {
  g_ptr_array_add(book->games, game);
  if (mw_logged_game_counts(game)) {
    book->counted++;
    book->wins += game->status == MW_WON;
  } else if (game->status == MW_PLAYING) {
    book->abandoned++;
  } else {
    book->assisted++;
  }
}

static int latest_first(gconstpointer a, gconstpointer b) {
  const MwLoggedGame *const *one = a, *const *other = b;
  return g_date_time_compare((*other)->time, (*one)->time);
}

MwLogbook *mw_logbook_read(const MwEntry *entry) {
  MwLogbook *book = g_new0(MwLogbook, 1);
  book->folder = mw_logbook_folder(entry);
  book->games = g_ptr_array_new_with_free_func((GDestroyNotify)mw_logged_game_free);
  book->elsewhere = count_games_beside(book->folder);
  g_autoptr(GPtrArray) files = list_folder(book->folder, mw_is_named_as_logged_game);
  for (guint i = 0; i < files->len; i++) {
    MwLoggedGame *game = mw_logged_game_load(files->pdata[i], NULL);
    if (game)
      add_game(book, game);
    else
      book->unread++;
  }
  g_ptr_array_sort(book->games, latest_first);
  return book;
}

void mw_logbook_free(MwLogbook *book) {
  g_object_unref(book->folder);
  g_ptr_array_unref(book->games);
  g_free(book);
}

const MwLoggedGame *mw_logbook_find(const MwLogbook *book, const char *id) {
  for (guint i = 0; i < book->games->len; i++) {
    const MwLoggedGame *game = book->games->pdata[i];
    if (g_str_equal(game->id, id))
      return game;
  }
  return NULL;
}

MwWinRate mw_logbook_win_rate(const MwLogbook *book) {
  return mw_stats_win_rate(&(MwStats){.games = book->counted, .wins = book->wins});
}
