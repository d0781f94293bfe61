/* The stars of the whole pack, in a corner of its map. */
#pragma once

#include "app/boilerplate.h"
#include "app/map/campaign.h"

#define MW_TYPE_STAR_TOTAL (mw_star_total_get_type())
G_DECLARE_FINAL_TYPE(MwStarTotal, mw_star_total, MW, STAR_TOTAL, GtkBox)

void mw_star_total_show(MwStarTotal *self, const MwCampaign *campaign);
