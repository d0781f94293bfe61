/* Choosing a target win rate, waiting for the tuning, and taking its result or not. The window can
 * be used meanwhile. */
#pragma once

#include "app/window.h"

/* Adds win.tune and win.fit-to-curve, which open the window's one dialog. */
void mw_tuning_action_add(MwWindow *window);
