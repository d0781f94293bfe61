/* Offering the unsaved work that an earlier run left behind, one pack after the other. */
#pragma once

#include "app/window.h"

/* False if there is none. */
gboolean mw_offer_recovery(MwWindow *window);

/* The same, but it says so if there is none. */
void mw_look_for_recovery(MwWindow *window);
