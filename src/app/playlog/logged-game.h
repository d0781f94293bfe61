/* One game that was played by hand, and its file. docs/analysis.md has the format. */
#pragma once

#include "app/player/play.h"

#include <gio/gio.h>

typedef struct {
  char *id; /* see mw_play_get_id() */
  GDateTime *time;
  MwSeed seed;
  GArray *moves;   /* MwMove */
  MwStatus status; /* MW_PLAYING if it was abandoned */
  int64_t score;
  int stars, moves_left;
  GStrv assists; /* by name, so that one which a later release adds is still an assist */
} MwLoggedGame;

/* Nothing has happened in it, or only time has passed. */
gboolean mw_play_is_untouched(const MwPlay *play);

/* The game as it stands now. NULL if it is untouched, or if a bot or a replay has had a part in it.
 */
MwLoggedGame *mw_logged_game_new(const MwPlay *play);
void mw_logged_game_free(MwLoggedGame *game);

gboolean mw_logged_game_is_assisted(const MwLoggedGame *game);

/* It was played to its end, and unassisted. */
gboolean mw_logged_game_counts(const MwLoggedGame *game);

/* For people, translated: such as "a hint, undo". */
char *mw_logged_game_describe_assists(const MwLoggedGame *game);

/* A game's file in a folder. */
GFile *mw_logged_game_file(GFile *folder, const char *id);
gboolean mw_is_named_as_logged_game(const char *name);

/* Makes the folder if need be. */
gboolean mw_logged_game_save(const MwLoggedGame *game, GFile *folder, GError **error);
MwLoggedGame *mw_logged_game_load(GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwLoggedGame, mw_logged_game_free)
