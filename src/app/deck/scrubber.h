/* A slider along the moves of a play. It has a tick for each swap, and a dot for any other move. */
#pragma once

#include "app/boilerplate.h"
#include "app/player/play.h"

#define MW_TYPE_SCRUBBER (mw_scrubber_get_type())
G_DECLARE_FINAL_TYPE(MwScrubber, mw_scrubber, MW, SCRUBBER, GtkScale)

void mw_scrubber_show(MwScrubber *self, const MwPlay *play);
