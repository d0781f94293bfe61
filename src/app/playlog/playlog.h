/* The log of the games that were played by hand, in the user's data folder. Each game has a file of
 * its own that is written whole, so windows and processes need no lock, and damage stays in one. */
#pragma once

#include "app/playlog/logbook.h"

/* It emits "changed" when this process has added or forgotten games. */
#define MW_TYPE_PLAYLOG (mw_playlog_get_type())
G_DECLARE_FINAL_TYPE(MwPlaylog, mw_playlog, MW, PLAYLOG, GObject)

MwPlaylog *mw_playlog_get(void);

/* Logs a game as it stands, if mw_logged_game_new() takes it. A game's first end
 * stands, and replaces only a note that it was abandoned. For an arena, see scribe.h. */
void mw_playlog_record(const MwEntry *entry, const MwPlay *play);
void mw_playlog_add(const MwEntry *entry, const MwLoggedGame *game);

/* Why a game could not be written, or NULL. It is given once, until a write has worked again. */
GError *mw_playlog_take_failure(void);

/* Deletes the games that were read into the book, and no other file. */
gboolean mw_playlog_forget(const MwLogbook *book, GError **error);
