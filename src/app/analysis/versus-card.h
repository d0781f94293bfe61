/* For the end panel: the game that has just ended, against the bots' and those by hand. It must lie
 * within an arena that plays the level in view, and has the bots play only while it is shown. */
#pragma once

#include "app/view.h"

#define MW_TYPE_VERSUS_CARD (mw_versus_card_get_type())
G_DECLARE_FINAL_TYPE(MwVersusCard, mw_versus_card, MW, VERSUS_CARD, MwView)
