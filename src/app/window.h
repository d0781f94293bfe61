/* The main window. It holds one workspace, and shows the welcome page until that has a pack. */
#pragma once

#include "app/boilerplate.h"
#include "app/files/keeper.h"
#include "app/workspace.h"

#define MW_TYPE_WINDOW (mw_window_get_type())
G_DECLARE_FINAL_TYPE(MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

/* `file` may be NULL. If not, it is opened after the first frame, so that the window comes at once.
 */
MwWindow *mw_window_new(GtkApplication *application, MwWorkers *workers, GFile *file);

MwWorkspace *mw_window_get_workspace(MwWindow *self);
MwKeeper *mw_window_get_keeper(MwWindow *self);

/* For a window that is about to go: stores what is remembered of it, and leaves any unsaved work
 * that was not discarded in a recovery copy. */
void mw_window_set_aside(MwWindow *self);

/* NULL until a pack is opened. */
MwDocument *mw_window_get_document(MwWindow *self);

/* Takes in what is half typed first. */
gboolean mw_window_has_unsaved_work(MwWindow *self);

/* The name of the open pack, or a stand-in if it has none. */
const char *mw_window_get_pack_title(MwWindow *self);

/* Takes the toast, or NULL for none. It replaces the one before, and goes with the pack. */
void mw_window_show_toast(MwWindow *self, AdwToast *toast);

/* The window, other than `except`, that has this file open, or NULL. There is never a second: the
 * two would overwrite each other's saves. */
GtkWindow *mw_find_window_on(GFile *file, MwWindow *except);

/* NULL if its window has closed, or gone on to another pack. */
MwWindow *mw_find_window_showing(MwDocument *document);
