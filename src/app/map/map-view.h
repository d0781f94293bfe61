/* The level map. Only the levels in sight have buttons, so it costs the same in any pack. It is one
 * stop for Tab, and the arrow keys move along the path. */
#pragma once

#include "app/map/campaign.h"
#include "app/widgets/scrollable.h"

/* A click on a level, locked or not, activates "map.choose" with its position. */
#define MW_TYPE_MAP_VIEW (mw_map_view_get_type())
G_DECLARE_FINAL_TYPE(MwMapView, mw_map_view, MW, MAP_VIEW, MwScrollable)

/* Call again whenever the campaign has changed. It must last until then. */
void mw_map_view_show(MwMapView *self, const MwCampaign *campaign);

/* Brings a level into sight, and makes it the one that has the keyboard. */
void mw_map_view_go_to(MwMapView *self, guint position);
