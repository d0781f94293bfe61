/* The window that lists the keys. */
#pragma once

#include <gtk/gtk.h>

/* Adds win.shortcuts, which shows it. */
void mw_shortcuts_action_add(GtkApplicationWindow *window);
