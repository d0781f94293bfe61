/* The window that plays a pack as a player would: its map, a level's card, and the game. */
#pragma once

#include "app/map/campaign.h"
#include "app/map/game-page.h"

#define MW_TYPE_MAP_WINDOW (mw_map_window_get_type())
G_DECLARE_FINAL_TYPE(MwMapWindow, mw_map_window, MW, MAP_WINDOW, AdwApplicationWindow)

/* Shows the map of a copy of the pack, which has at least one level, and loads the progress. If a
 * window has the same progress already, that is the one, and it keeps its own. */
MwMapWindow *mw_map_window_present(GtkApplication *application, const MwPack *pack,
                                   MwProgress *progress);

const MwCampaign *mw_map_window_get_campaign(MwMapWindow *self);
MwGamePage *mw_map_window_get_game(MwMapWindow *self);

/* Every game is then dealt from it, until the window is presented again. */
void mw_map_window_set_seed(MwMapWindow *self, MwSeed seed);

/* Even if it is locked. The pack has a level of this id. */
void mw_map_window_start_level(MwMapWindow *self, const char *id);
