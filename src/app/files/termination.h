/* The end of the program when nobody can be asked, as at a logout. */
#pragma once

#include <gtk/gtk.h>

/* Stores what closing the windows would: unsaved work, and the games that are under way. */
void mw_set_windows_aside(GtkApplication *application);

/* Has SIGTERM, SIGHUP and SIGINT do that first, for the default application. */
void mw_catch_termination(void);
