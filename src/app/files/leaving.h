/* Never losing a pack unasked. */
#pragma once

#include "app/window.h"

/* Puts another document in the window, or with NULL closes the window, once the user has said what
 * is to become of any unsaved work. It takes the greeting, which may be NULL, and shows it only if
 * the successor does come. */
void mw_leave_pack(MwWindow *window, MwDocument *successor, AdwToast *greeting);

/* Asks about each window's unsaved work in turn, and only then closes the other windows. */
void mw_quit(GtkApplication *application);
