/* The tabs beside the board. */
#pragma once

#include "app/view.h"

#define MW_TYPE_SIDE_PANEL (mw_side_panel_get_type())
G_DECLARE_FINAL_TYPE(MwSidePanel, mw_side_panel, MW, SIDE_PANEL, MwView)

/* Turns to the problems, and marks the first. */
void mw_side_panel_show_problems(MwSidePanel *self);
