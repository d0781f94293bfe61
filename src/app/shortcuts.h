/* The window that lists the keys. */
#pragma once

#include <gtk/gtk.h>

/* Adds win.shortcuts, which shows it. `page` is the untranslated title of the one to begin on. */
void mw_shortcuts_action_add(GtkApplicationWindow *window, const char *page);
