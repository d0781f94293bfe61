/* The ways to the window that plays a pack: from the command line, and from the editor. */
#pragma once

#include "app/window.h"

/* Adds the options, and the action by which another process passes them on. */
void mw_launch_set_up(GApplication *application);

/* False if the arguments are not about playing. */
gboolean mw_launch_from_command_line(GApplication *application, char **arguments, int *exit_status);

/* The window's pack as it stands, saved or not. */
void mw_launch_open_pack(MwWindow *window);
void mw_launch_starter_pack(MwWindow *window);
