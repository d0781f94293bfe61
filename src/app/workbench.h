/* All that shows an open pack. It decides which of the Edit, Play and Pack views is on show. */
#pragma once

#include "app/view.h"

/* It emits "mode-changed" when another of them comes on show. */
#define MW_TYPE_WORKBENCH (mw_workbench_get_type())
G_DECLARE_FINAL_TYPE(MwWorkbench, mw_workbench, MW, WORKBENCH, MwView)

void mw_workbench_focus_board(MwWorkbench *self);

/* For a switcher. */
AdwViewStack *mw_workbench_get_modes(MwWorkbench *self);

/* Gives a window the actions pack.*, watch.* and view.*: show('edit', 'play' or 'pack'),
 * toggle-play, problems and take-thing. Call it once the workspace is attached. */
void mw_workbench_add_actions(MwWorkbench *self, GtkWidget *window);
