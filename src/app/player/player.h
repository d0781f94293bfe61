/* The Play view. While it is active it plays the level in view, as it stands, and begins again
 * when that changes. It never touches the document. */
#pragma once

#include "app/view.h"

#define MW_TYPE_PLAYER (mw_player_get_type())
G_DECLARE_FINAL_TYPE(MwPlayer, mw_player, MW, PLAYER, MwView)

void mw_player_set_active(MwPlayer *self, gboolean active);

/* Has the game of a report's witness play itself. */
void mw_player_watch(MwPlayer *self, const MwReport *report);
