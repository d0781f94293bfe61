/* The row of buttons over the board. They use the editor's actions. */
#pragma once

#include "app/editor/canvas/canvas.h"

#define MW_TYPE_TOOLBAR (mw_toolbar_get_type())
G_DECLARE_FINAL_TYPE(MwToolbar, mw_toolbar, MW, TOOLBAR, GtkBox)

void mw_toolbar_follow(MwToolbar *self, MwCanvas *canvas);
void mw_toolbar_open_board_menu(MwToolbar *self);
