/* What a Flatpak has in place of the user's folders. */
#pragma once

#include <gio/gio.h>

gboolean mw_is_flatpak(void);

/* Whether the file is in none of the folders that are shared with it. What is written there seems
 * to be saved, and goes with the program. Never true outside a Flatpak. */
gboolean mw_flatpak_discards(GFile *file);

/* The same, for a Flatpak whose /proc/self/mountinfo is `mounts`, and a file without links. */
gboolean mw_mounts_discard(const char *mounts, GFile *file);
