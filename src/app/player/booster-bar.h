/* The boosters that a level allows, each with how many are left. Its buttons fire "arena.boost". */
#pragma once

#include "app/boilerplate.h"
#include "app/player/grip.h"

#define MW_TYPE_BOOSTER_BAR (mw_booster_bar_get_type())
G_DECLARE_FINAL_TYPE(MwBoosterBar, mw_booster_bar, MW, BOOSTER_BAR, GtkBox)

/* It hides itself for a level without any. Cheap enough for every frame. */
void mw_booster_bar_show(MwBoosterBar *self, const MwGrip *grip);
