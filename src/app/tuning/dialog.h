/* Choosing a target win rate, waiting for the tuning, and taking its result or not. The window can
 * be used meanwhile. */
#pragma once

#include "app/window.h"

#define MW_TYPE_TUNING_DIALOG (mw_tuning_dialog_get_type())
G_DECLARE_FINAL_TYPE(MwTuningDialog, mw_tuning_dialog, MW, TUNING_DIALOG, AdwWindow)

/* Adds win.tune and win.fit-to-curve, which open the window's one dialog. */
void mw_tuning_action_add(MwWindow *window);
