/* Files as a sandboxed program sees them.
 *
 * For each file or folder that the user chooses, the file portal makes a folder with a random name,
 * here called a grant, that holds nothing else: /run/user/1000/doc/5f2c91ab/levels.mwpack. A file
 * that is written beside the chosen one seems to be there, but never reaches the disk by that name.
 * Outside a sandbox, all of this leaves files as they are. */
#pragma once

#include <gio/gio.h>

/* The folder of all grants, or NULL. */
GFile *mw_portal_root(void);

/* NULL for a file that does not come through the portal. */
GFile *mw_portal_grant_of(GFile *file);

/* What the user chose, or NULL while that does not exist. */
GFile *mw_portal_chosen_in(GFile *grant);

gboolean mw_is_in_portal(GFile *file);

/* Whether it was chosen by itself, so that its folder is not its real one. */
gboolean mw_portal_is_lone(GFile *file);

/* Whether it can be neither read nor written for good, though it may well exist outside. */
gboolean mw_sandbox_hides(GFile *file);

/* The same file by its path outside the sandbox. NULL if the portal does not tell, as before its
 * version 1.19. */
GFile *mw_portal_host_file(GFile *file);

/* Where a path leads from a folder. One that climbs out of the folder's grant leads to a host file,
 * or if the portal does not tell of that, to a file that is hidden for good. */
GFile *mw_portal_follow(GFile *folder, const char *path);

/* Its path, for the user to read. "…" stands for the part that the portal keeps to itself. */
char *mw_file_place(GFile *file);
