#include "app/playlog/words.h"

#include "app/widgets/describe.h"

#include <glib/gi18n.h>

/* Appends a part about so many things, unless there are none. */
#define append_count(text, separator, count, format)                                               \
  G_STMT_START {                                                                                   \
    if ((count) > 0) {                                                                             \
      g_string_append((text), (text)->len > 0 ? (separator) : "");                                 \
      g_string_append_printf((text), (format), (count));                                           \
    }                                                                                              \
  }                                                                                                \
  G_STMT_END

static char *describe_wins(const MwLogbook *book) {
  if (book->counted == 0)
    return g_strdup(book->games->len > 0 ? _("None counted") : _("No games yet"));
  return g_strdup_printf(ngettext("%d of %d won", "%d of %d won", book->counted), book->wins,
                         book->counted);
}

char *mw_describe_hand_tally(const MwLogbook *book) {
  int assisted = book->assisted, abandoned = book->abandoned;
  g_autofree char *wins = describe_wins(book);
  g_autoptr(GString) rest = g_string_new(NULL);
  append_count(rest, ", ", assisted, ngettext("%d assisted", "%d assisted", assisted));
  append_count(rest, ", ", abandoned, ngettext("%d abandoned", "%d abandoned", abandoned));
  /* Translators: "3 of 5 won", and "2 assisted, 1 abandoned". */
  return rest->len > 0 ? g_strdup_printf(_("%s\nLeft out: %s"), wins, rest->str)
                       : g_steal_pointer(&wins);
}

char *mw_describe_games_not_shown(const MwLogbook *book) {
  GString *text = g_string_new(NULL);
  append_count(text, "\n", book->elsewhere,
               ngettext("%d game is of another version of a level with this id.",
                        "%d games are of other versions of a level with this id.",
                        book->elsewhere));
  append_count(text, "\n", book->unread,
               ngettext("%d game’s file is damaged, or from a newer Matchwright.",
                        "%d games’ files are damaged, or from a newer Matchwright.", book->unread));
  return g_string_free(text, FALSE);
}

char *mw_describe_logged_outcome(const MwLoggedGame *game) {
  static const char *const stars[MW_N_STARS + 1] = {"", " ★", " ★★", " ★★★"};
  g_autofree char *score = mw_describe_number(game->score);
  if (game->status == MW_WON)
    /* Translators: a score, and the stars that it earned. */
    return g_strdup_printf(_("Won with %s%s"), score, stars[game->stars]);
  if (game->status == MW_LOST)
    return g_strdup_printf(_("Lost with %s"), score);
  int moves = (int)game->moves->len;
  return g_strdup_printf(ngettext("Abandoned after %d move", "Abandoned after %d moves", moves),
                         moves);
}

char *mw_describe_logged_details(const MwLoggedGame *game) {
  g_autoptr(GDateTime) local = g_date_time_to_local(game->time);
  /* Translators: a date and a time, for g_date_time_format(). */
  g_autofree char *when = g_date_time_format(local ? local : game->time, _("%-d %b %Y, %H:%M"));
  g_autofree char *assists = mw_logged_game_describe_assists(game);
  if (mw_logged_game_is_assisted(game))
    /* Translators: a time, a seed, and such as "a hint, undo". */
    return g_strdup_printf(_("%s · seed %d\nPlayed with %s"), when, game->seed, assists);
  return g_strdup_printf(_("%s · seed %d"), when, game->seed);
}

static gboolean is_same_end(const MwLoggedGame *logged, const MwPlay *play) {
  const MwGame *game = mw_play_get_game(play);
  return logged->status == game->status && logged->score == game->score &&
         logged->moves->len == mw_play_get_moves(play)->len;
}

char *mw_describe_counting(const MwLogbook *book, const MwPlay *play) {
  const MwLoggedGame *logged = mw_logbook_find(book, mw_play_get_id(play));
  if (logged && mw_logged_game_counts(logged)) {
    if (is_same_end(logged, play))
      return g_strdup(_("This game is counted."));
    return g_strdup(logged->status == MW_WON ? _("Only its first end is counted, a win.")
                                             : _("Only its first end is counted, a loss."));
  }
  if (mw_play_get_assists(play) & MW_ASSIST_REPLAY)
    return g_strdup(_("Not counted: it is a replay."));
  if (mw_play_get_assists(play) & MW_ASSIST_BOT)
    return g_strdup(_("Not counted: a bot played."));
  if (!logged || logged->status == MW_PLAYING)
    return g_strdup(_("Not counted: it is not in the log."));
  g_autofree char *assists = mw_logged_game_describe_assists(logged);
  /* Translators: such as "a hint, undo". */
  return g_strdup_printf(_("Not counted: played with %s."), assists);
}
