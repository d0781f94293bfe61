/* The Play view. While it is active it plays the level in view, as it stands: another level on a
 * new seed, and an edited one on the same. Meanwhile its game waits. Its games never touch the
 * document. */
#pragma once

#include "app/player/play.h"
#include "app/view.h"

#define MW_TYPE_PLAYER (mw_player_get_type())
G_DECLARE_FINAL_TYPE(MwPlayer, mw_player, MW, PLAYER, MwView)

void mw_player_set_active(MwPlayer *self, gboolean active);

/* NULL until it has been active. */
const MwPlay *mw_player_get_play(MwPlayer *self);

/* Those of deck/transport-actions.h. */
GActionGroup *mw_player_get_transport(MwPlayer *self);

/* See mw_deck_tell(). */
void mw_player_tell(MwPlayer *self, const char *text);

/* Has a game play itself. `moves` are MwMove, and `title` is a few words such as "A win". */
void mw_player_watch(MwPlayer *self, MwSeed seed, const GArray *moves, const char *title);
