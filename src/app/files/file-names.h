/* How a file is named to the user. */
#pragma once

#include <gio/gio.h>

/* Without its folder. */
char *mw_file_display_name(GFile *file);

/* Its folder, with ~ for the home folder. */
char *mw_file_display_folder(GFile *file);
