/* One step of a tutorial, among a level's details. */
#pragma once

#include "app/details/typing.h"
#include "app/tutorial/authoring.h"

#define MW_TYPE_STEP_ROW (mw_step_row_get_type())
G_DECLARE_FINAL_TYPE(MwStepRow, mw_step_row, MW, STEP_ROW, GtkBox)

/* It is hidden while the level has no such step. */
void mw_step_row_show(MwStepRow *self, const MwEntry *entry, int step);
void mw_step_row_show_flaw(MwStepRow *self, const MwRehearsal *rehearsal);

void mw_step_row_focus(MwStepRow *self);
