/* Says whether a game was won or lost, and why. */
#pragma once

#include "app/boilerplate.h"
#include "app/player/play.h"

#define MW_TYPE_END_PANEL (mw_end_panel_get_type())
G_DECLARE_FINAL_TYPE(MwEndPanel, mw_end_panel, MW, END_PANEL, GtkBox)

void mw_end_panel_show(MwEndPanel *self, const MwPlay *play);

void mw_end_panel_set_controls(MwEndPanel *self, GtkWidget *controls);
