/* A desk's settings and commands as actions, whose states follow it. */
#pragma once

#include "app/editor/desk/desk.h"

#include <gio/gio.h>

/* The desk must outlive them. */
GSimpleActionGroup *mw_desk_actions_new(MwDesk *desk);

/* As the action "symmetry" has it. */
const char *mw_symmetry_name(MwSymmetry symmetry);
