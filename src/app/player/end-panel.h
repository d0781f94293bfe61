/* Says whether a game was won or lost, and why. */
#pragma once

#include "app/boilerplate.h"
#include "app/player/play.h"

#define MW_TYPE_END_PANEL (mw_end_panel_get_type())
G_DECLARE_FINAL_TYPE(MwEndPanel, mw_end_panel, MW, END_PANEL, GtkBox)

void mw_end_panel_show(MwEndPanel *self, const MwPlay *play);

/* The aside scrolls where it does not fit. The controls always stay in sight. */
void mw_end_panel_set_aside(MwEndPanel *self, GtkWidget *aside);
void mw_end_panel_set_controls(MwEndPanel *self, GtkWidget *controls);

/* Focuses the control that has the class "suggested-action", or else the first. A Space or an Enter
 * that was still meant for the board does not activate it. */
void mw_end_panel_take_focus(MwEndPanel *self);

/* Whether those keys are ignored as yet. */
gboolean mw_end_panel_is_guarded(MwEndPanel *self);
