/* Writes a file whole, or leaves the old one as it was.
 *
 * g_file_replace() does not promise that. It overwrites in place when the file is a link, or when
 * it cannot make a temporary file like it, and then a full disk destroys the old contents. */
#pragma once

#include <gio/gio.h>

typedef enum {
  MW_FOLLOW_LINKS, /* a symbolic link stays, and the file that it points to is replaced */
  MW_REPLACE_LINKS,
} MwLinkPolicy;

/* The new file has the permissions of the old one, and its owner where the system allows. */
gboolean mw_replace_file(GFile *file, GBytes *bytes, MwLinkPolicy links, GError **error);

/* Follows links, and returns only once even a new file would outlast a power cut. */
gboolean mw_replace_file_durably(GFile *file, GBytes *bytes, GError **error);
