/* Asks whether to carry progress over from another version of the pack. */
#pragma once

#include "app/boilerplate.h"
#include "app/map/progress.h"

#define MW_TYPE_OFFER_BAR (mw_offer_bar_get_type())
G_DECLARE_FINAL_TYPE(MwOfferBar, mw_offer_bar, MW, OFFER_BAR, GtkBox)

/* It hides if there is no offer. The progress must last for as long as it is shown. */
void mw_offer_bar_show(MwOfferBar *self, MwProgress *progress);
