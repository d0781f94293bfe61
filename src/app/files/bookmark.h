/* Has a workspace's pack remembered as a recent one, with the level that is in view. */
#pragma once

#include "app/workspace.h"

#define MW_TYPE_BOOKMARK (mw_bookmark_get_type())
G_DECLARE_FINAL_TYPE(MwBookmark, mw_bookmark, MW, BOOKMARK, GObject)

MwBookmark *mw_bookmark_new(MwWorkspace *workspace);

/* Stores now what it would store in a moment. */
void mw_bookmark_flush(MwBookmark *self);

/* Brings the level with this id into view, if the pack has it. The id may be NULL. */
void mw_turn_to_level(MwWorkspace *workspace, const char *id);

/* The same for the one that is remembered for the pack's file. */
void mw_turn_to_last_level(MwWorkspace *workspace);
