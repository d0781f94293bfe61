/* The actions that change which levels a pack has, and undo and redo. */
#pragma once

#include "app/workspace.h"

/* undo, redo, add, duplicate and delete; and move and step, which take an offset in the list.
 * Duplicate, delete and move act on the selection. The workspace must outlive the group. */
GSimpleActionGroup *mw_level_actions_new(MwWorkspace *workspace);

/* A pack with one level, ready to paint. */
MwDocument *mw_new_document(void);
