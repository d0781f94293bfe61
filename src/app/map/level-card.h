/* What a player sees of a level before playing it. It fills the map, and dims that. */
#pragma once

#include "app/boilerplate.h"
#include "app/map/campaign.h"

/* It activates "map.play" and "map.back". */
#define MW_TYPE_LEVEL_CARD (mw_level_card_get_type())
G_DECLARE_FINAL_TYPE(MwLevelCard, mw_level_card, MW, LEVEL_CARD, AdwBin)

void mw_level_card_show(MwLevelCard *self, const MwCampaign *campaign, guint position);
