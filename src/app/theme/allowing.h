/* Asks the user for the folder that a sandbox needs to show a pack's theme. */
#pragma once

#include "app/files/choosers.h"

/* `allowed` is called with the listener once a folder is chosen, which may be a wrong one. It then
 * asks `again`. */
void mw_ask_for_theme_folder(GtkWindow *window, gboolean again, MwChosenFunc allowed,
                             gpointer listener);
