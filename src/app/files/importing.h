/* Levels from other files, into the open pack or a new one. The report comes first, and the
 * designer then decides. */
#pragma once

#include "app/window.h"

void mw_choose_and_import_files(MwWindow *window);
void mw_choose_and_import_folder(MwWindow *window);

/* Has the window open a pack that is dropped on it, and import any other files or folders. */
void mw_accept_dropped_files(MwWindow *window);
