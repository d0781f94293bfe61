/* Where a seed is typed. It activates "player.seed". */
#pragma once

#include "app/boilerplate.h"
#include "engine/game.h"

#define MW_TYPE_SEED_POPOVER (mw_seed_popover_get_type())
G_DECLARE_FINAL_TYPE(MwSeedPopover, mw_seed_popover, MW, SEED_POPOVER, GtkPopover)

void mw_seed_popover_show_game(MwSeedPopover *self, const MwGame *game);
