/* Exporting the window's pack, as it stands, saved or not. */
#pragma once

#include "app/window.h"

void mw_choose_and_export(MwWindow *window);
