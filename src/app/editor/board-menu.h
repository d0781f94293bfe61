/* The menus of commands on the board. Their rows and columns are those of the cell cursor. */
#pragma once

#include "pack/reshape/size.h"

#include <gio/gio.h>

GMenuModel *mw_line_menu_new(MwAxis axis, int line);
GMenuModel *mw_board_menu_new(MwCell cursor);
