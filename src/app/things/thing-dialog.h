/* Makes, changes or deletes one of a pack's own things, in one step to undo. */
#pragma once

#include "app/boilerplate.h"
#include "app/workspace.h"

#define MW_TYPE_THING_DIALOG (mw_thing_dialog_get_type())
G_DECLARE_FINAL_TYPE(MwThingDialog, mw_thing_dialog, MW, THING_DIALOG, AdwWindow)

/* For an own thing of the open pack, or with MW_NOTHING for a new one. If the thing or its pack
 * goes while the dialog is up, what was entered stays, as a new thing. */
void mw_thing_dialog_present(GtkWindow *parent, MwWorkspace *workspace, MwThing thing);
