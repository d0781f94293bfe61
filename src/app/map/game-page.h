/* A level of a campaign in play. It adds its games to the progress. */
#pragma once

#include "app/boilerplate.h"
#include "app/map/campaign.h"

/* It activates "map.play", "map.back", "map.next" and "win.copy-replay". */
#define MW_TYPE_GAME_PAGE (mw_game_page_get_type())
G_DECLARE_FINAL_TYPE(MwGamePage, mw_game_page, MW, GAME_PAGE, AdwBin)

/* The campaign must stay the same until the game is stopped. MW_NO_SEED is a new deal. */
void mw_game_page_start(MwGamePage *self, const MwCampaign *campaign, guint position, MwSeed seed);

/* A game that is left counts as it stands: see mw_campaign_add_game(). */
void mw_game_page_stop(MwGamePage *self);

/* It is of the game in play. With none, or straight after a retry, it is of the last one. */
gboolean mw_game_page_has_replay(MwGamePage *self);
void mw_game_page_copy_replay(MwGamePage *self);
