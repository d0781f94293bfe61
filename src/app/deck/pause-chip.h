/* Says that a play is paused, and at which wave, from a corner of the arena. */
#pragma once

#include "app/boilerplate.h"
#include "app/player/play.h"

#define MW_TYPE_PAUSE_CHIP (mw_pause_chip_get_type())
G_DECLARE_FINAL_TYPE(MwPauseChip, mw_pause_chip, MW, PAUSE_CHIP, GtkBox)

void mw_pause_chip_show(MwPauseChip *self, const MwPlay *play);
