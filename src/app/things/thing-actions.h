/* "win.new-thing", and "win.edit-thing", which takes an MwThing. */
#pragma once

#include "app/window.h"

/* Keeps `menu` filled with the items that lead to them. */
void mw_thing_actions_add(MwWindow *window, GMenu *menu);
