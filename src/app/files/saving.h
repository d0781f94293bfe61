/* Saving the window's pack, and never losing it unasked. */
#pragma once

#include "app/window.h"

void mw_save_pack(MwWindow *window);
void mw_save_pack_as(MwWindow *window);

/* Has the next save over this document's file say first that it drops the file's comments. */
void mw_note_comments(MwDocument *document);

/* Puts another document in the window, or with NULL closes the window, once the user has said what
 * is to become of any unsaved work. It takes the greeting, which may be NULL, and shows it only if
 * the successor does come. */
void mw_leave_pack(MwWindow *window, MwDocument *successor, AdwToast *greeting);
