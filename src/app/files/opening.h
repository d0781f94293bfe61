/* Putting a file in the window in place of the open pack, which is touched only once the file has
 * been read whole. */
#pragma once

#include "app/widgets/notes.h"
#include "app/window.h"
#include "pack/loaded.h"

void mw_open_file(MwWindow *window, GFile *file);
void mw_choose_and_open(MwWindow *window);

/* Opens a copy, which has no file to overwrite. */
void mw_open_starter_pack(MwWindow *window);

/* Takes the pack of an import, which then has no file. */
void mw_open_imported(MwWindow *window, MwLoaded *loaded);

/* Its warnings, and what differs from the source games. */
MwNotes *mw_report_on_loaded(const MwLoaded *loaded);

/* For files of any format that can be read. */
GtkFileChooser *mw_level_chooser_new(MwWindow *window, const char *title, const char *label);
