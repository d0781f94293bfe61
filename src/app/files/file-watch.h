/* Tells a workspace's document what other programs do to its file. */
#pragma once

#include "app/workspace.h"

#define MW_TYPE_FILE_WATCH (mw_file_watch_get_type())
G_DECLARE_FINAL_TYPE(MwFileWatch, mw_file_watch, MW, FILE_WATCH, GObject)

/* The workspace has no document yet. */
MwFileWatch *mw_file_watch_new(MwWorkspace *workspace);

/* Has it look soon. Network disks and the file portal tell of no change by themselves. */
void mw_file_watch_look(MwFileWatch *self);
