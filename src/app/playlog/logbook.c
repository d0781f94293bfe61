#include "app/playlog/logbook.h"

#include "pack/fingerprint.h"

#include <glib/gstdio.h>

GFile *mw_logbook_folder(const MwEntry *entry) {
  MwFingerprint state = mw_level_fingerprint(&entry->level);
  return g_file_new_build_filename(g_get_user_data_dir(), "matchwright", "games", entry->id,
                                   state.text, NULL);
}

/* Its path, and what tells this writing of the file from another. */
static char *stamp_of(GFile *file) {
  GStatBuf status = {0};
  g_stat(g_file_peek_path(file), &status);
  return g_strdup_printf("%s %lld.%ld %lld", g_file_peek_path(file),
                         (long long)status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                         (long long)status.st_size);
}

static void count_game(MwLogbook *book, const MwLoggedGame *game) {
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

static void add_file(MwLogbook *book, const char *name, GHashTable *known) {
  g_autoptr(GFile) file = g_file_get_child(book->folder, name);
  g_autofree char *stamp = stamp_of(file), *known_stamp = NULL;
  gpointer game = NULL;
  if (!known || !g_hash_table_steal_extended(known, stamp, (gpointer *)&known_stamp, &game))
    game = mw_logged_game_load(file, NULL);
  if (!game) {
    book->unread++;
    return;
  }
  g_hash_table_insert(book->by_stamp, g_steal_pointer(&stamp), game);
  g_ptr_array_add(book->games, game);
  count_game(book, game);
}

MwLogbook *mw_logbook_reread(MwLogbook *earlier, const MwEntry *entry) {
  g_autoptr(MwLogbook) taken = earlier;
  MwLogbook *book = g_new0(MwLogbook, 1);
  book->folder = mw_logbook_folder(entry);
  book->games = g_ptr_array_new();
  book->by_stamp =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)mw_logged_game_free);
  g_autoptr(GDir) dir = g_dir_open(g_file_peek_path(book->folder), 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));)
    if (mw_is_named_as_logged_game(name))
      add_file(book, name, taken ? taken->by_stamp : NULL);
  g_ptr_array_sort(book->games, latest_first);
  return book;
}

MwLogbook *mw_logbook_read(const MwEntry *entry) {
  return mw_logbook_reread(NULL, entry);
}

void mw_logbook_free(MwLogbook *book) {
  g_object_unref(book->folder);
  g_ptr_array_unref(book->games);
  g_hash_table_unref(book->by_stamp);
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
