/* Keeps a recovery copy of a workspace's pack for as long as that has unsaved work. */
#pragma once

#include "app/workspace.h"
#include "pack/recovery.h"

/* It emits "trouble" (const char *) with the cause when copies begin to fail, and with NULL when
 * that is over. */
#define MW_TYPE_KEEPER (mw_keeper_get_type())
G_DECLARE_FINAL_TYPE(MwKeeper, mw_keeper, MW, KEEPER, GObject)

/* The workspace has no document yet. */
MwKeeper *mw_keeper_new(MwWorkspace *workspace);

/* Carries on the copy that the open pack was just restored from, so that there is never none. */
void mw_keeper_adopt(MwKeeper *self, MwRecovery *copy);

/* After either, it rests until another pack is opened. The first brings the copy up to date and
 * leaves it for the next start, which is also what happens to a pack that goes unasked. */
void mw_keeper_set_aside(MwKeeper *self);
void mw_keeper_discard(MwKeeper *self);
