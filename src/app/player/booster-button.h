/* One booster: its picture, how many are left, and whether it is armed. */
#pragma once

#include "app/boilerplate.h"
#include "engine/booster.h"

#define MW_TYPE_BOOSTER_BUTTON (mw_booster_button_get_type())
G_DECLARE_FINAL_TYPE(MwBoosterButton, mw_booster_button, MW, BOOSTER_BUTTON, GtkButton)

MwBoosterButton *mw_booster_button_new(MwBooster booster);
void mw_booster_button_show(MwBoosterButton *self, int left, gboolean is_armed);
