/* What a tester may do that a player could not. */
#pragma once

#include "app/map/map-window.h"

/* Adds "win.copy-replay", "win.unlock-all" and "win.reset-progress". */
void mw_tester_actions_add(MwMapWindow *window);

/* Call when the progress has changed. */
void mw_tester_actions_update(MwMapWindow *window);
