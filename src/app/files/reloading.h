/* Taking on what another program has written to the open pack's file. */
#pragma once

#include "app/window.h"

/* It is one step to undo. Unsaved work is asked about first. */
void mw_reload_pack(MwWindow *window);
