/* One file may come through several of the portal's grants: by itself, and within folders. */
#pragma once

#include <gio/gio.h>

/* Whether two paths, of which at least one is the portal's, lead to one file. */
gboolean mw_portal_is_same_file(GFile *a, GFile *b);

/* The file within the widest folder that the user has ever chosen around it, where its neighbors
 * can be seen. The file itself if there is none, or the sandbox is not in the way. */
GFile *mw_portal_reach(GFile *file);
