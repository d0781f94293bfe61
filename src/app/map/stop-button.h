/* One level on the map. A few of these stand in turn for all the levels that come into sight. */
#pragma once

#include "app/boilerplate.h"
#include "app/map/campaign.h"

#define MW_TYPE_STOP_BUTTON (mw_stop_button_get_type())
G_DECLARE_FINAL_TYPE(MwStopButton, mw_stop_button, MW, STOP_BUTTON, GtkButton)

void mw_stop_button_show(MwStopButton *self, const MwCampaign *campaign, guint position);
guint mw_stop_button_get_position(MwStopButton *self);
