/* Levels from other files, into the open pack or a new one. The report comes first, and the
 * designer then decides. */
#pragma once

#include "app/window.h"

/* Whether a file is named as a pack, and so is opened and not imported when it is handed over. */
gboolean mw_is_named_as_pack(GFile *file);

/* Takes files and folders (GFile), which it puts in natural order. */
void mw_import_files(MwWindow *window, GListModel *files);

void mw_choose_and_import_files(MwWindow *window);
void mw_choose_and_import_folder(MwWindow *window);

/* Has the window open a pack that is dropped on it, and import any other files or folders. */
void mw_accept_dropped_files(MwWindow *window);
