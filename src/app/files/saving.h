/* Saving the window's pack. */
#pragma once

#include "app/window.h"

void mw_save_pack(MwWindow *window);
void mw_save_pack_as(MwWindow *window);

/* Takes a closure without parameters, and invokes it if the save comes about. */
void mw_save_pack_then(MwWindow *window, GClosure *on_saved);
