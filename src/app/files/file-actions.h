/* The actions that open, save, import and export. */
#pragma once

#include "app/window.h"

/* Adds them to the window's own. */
void mw_file_actions_add(MwWindow *window);
