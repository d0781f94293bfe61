/* The logged games of one state of a level, as they were when it was read. */
#pragma once

#include "analysis/games/stats.h"
#include "app/playlog/logged-game.h"
#include "pack/entry.h"

typedef struct {
  GFile *folder;
  GPtrArray *games;     /* MwLoggedGame, the latest first */
  GHashTable *by_stamp; /* owns them */

  /* Every game is in one of these three. */
  int counted, assisted, abandoned;
  int wins; /* of the counted ones */

  int unread; /* files that are damaged, or of a later release */
} MwLogbook;

GFile *mw_logbook_folder(const MwEntry *entry);

MwLogbook *mw_logbook_read(const MwEntry *entry);
void mw_logbook_free(MwLogbook *book);

/* The same, but it opens only the files that are new or changed. It takes `earlier`, which may be
 * NULL or of any level. */
MwLogbook *mw_logbook_reread(MwLogbook *earlier, const MwEntry *entry);

/* NULL if it has no game of that id. */
const MwLoggedGame *mw_logbook_find(const MwLogbook *book, const char *id);

/* Of the counted games, of which there must be some. */
MwWinRate mw_logbook_win_rate(const MwLogbook *book);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwLogbook, mw_logbook_free)
