/* The row of buttons over the board. They use the editor's actions. */
#pragma once

#include "app/editor/canvas/canvas.h"
#include "app/widgets/focus-group.h"

#define MW_TYPE_TOOLBAR (mw_toolbar_get_type())
G_DECLARE_FINAL_TYPE(MwToolbar, mw_toolbar, MW, TOOLBAR, MwFocusGroup)

void mw_toolbar_follow(MwToolbar *self, MwCanvas *canvas);
void mw_toolbar_open_board_menu(MwToolbar *self);
