/* Bringing levels into the window. A file is read whole before the open pack is touched. */
#pragma once

#include "app/window.h"

void mw_open_file(MwWindow *window, GFile *file);
void mw_choose_and_open(MwWindow *window);

/* Opens a copy, which has no file to overwrite. */
void mw_open_starter_pack(MwWindow *window);

/* These add to the open pack, or make one. */
void mw_choose_and_import_files(MwWindow *window);
void mw_choose_and_import_folder(MwWindow *window);
