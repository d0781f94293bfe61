/* The window that lists the keys. */
#pragma once

#include <gtk/gtk.h>

typedef enum { MW_KEYS_OF_DESIGNERS, MW_KEYS_OF_PLAYERS } MwKeys;

/* Adds win.shortcuts, which shows it. Designers get all keys, and players those of a pack's map. */
void mw_shortcuts_action_add(GtkApplicationWindow *window, MwKeys keys);
