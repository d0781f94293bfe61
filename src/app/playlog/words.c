#include "app/playlog/words.h"

#include "app/widgets/describe.h"

#include <glib/gi18n.h>

/* NULL if every game is counted. */
static char *describe_left_out(const MwLogbook *book) {
  g_autofree char *assisted =
      g_strdup_printf(ngettext("%d assisted", "%d assisted", book->assisted), book->assisted);
  g_autofree char *abandoned =
      g_strdup_printf(ngettext("%d abandoned", "%d abandoned", book->abandoned), book->abandoned);
  if (book->assisted > 0 && book->abandoned > 0)
    /* Translators: "2 assisted", and "1 abandoned". */
    return g_strdup_printf(_("Left out: %s, %s"), assisted, abandoned);
  if (book->assisted > 0 || book->abandoned > 0)
    return g_strdup_printf(_("Left out: %s"), book->assisted > 0 ? assisted : abandoned);
  return NULL;
}

char *mw_describe_hand_tally(const MwLogbook *book) {
  g_autofree char *left_out = describe_left_out(book);
  if (book->counted == 0)
    return g_strdup(left_out ? left_out : _("No games yet"));
  g_autofree char *wins = g_strdup_printf(ngettext("%d of %d won", "%d of %d won", book->counted),
                                          book->wins, book->counted);
  return g_strjoin("\n", wins, left_out, NULL);
}

char *mw_describe_unread_games(const MwLogbook *book) {
  return g_strdup_printf(ngettext("%d game’s file is damaged, or from a newer Matchwright.",
                                  "%d games’ files are damaged, or from a newer Matchwright.",
                                  book->unread),
                         book->unread);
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
    return g_strdup(logged->status == MW_WON ? _("Already counted, as a win.")
                                             : _("Already counted, as a loss."));
  }
  if (mw_play_get_assists(play) & MW_ASSIST_REPLAY)
    return g_strdup(_("Not counted: it is a replay."));
  if (mw_play_get_assists(play) & MW_ASSIST_BOT)
    return g_strdup(_("Not counted: a bot played."));
  if (mw_play_is_untouched(play))
    return g_strdup(_("Not counted: no move was made."));
  if (!logged || logged->status == MW_PLAYING)
    return g_strdup(_("Not counted: it is not in the log."));
  g_autofree char *assists = mw_logged_game_describe_assists(logged);
  /* Translators: such as "a hint, undo". */
  return g_strdup_printf(_("Not counted: played with %s."), assists);
}
