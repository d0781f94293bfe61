/* Cut, copy and paste, through the system's clipboard as text. */
#pragma once

#include "app/editor/canvas/canvas.h"

/* The actions "cut", "copy" and "paste". The canvas must outlive them. */
GSimpleActionGroup *mw_clipboard_actions_new(MwCanvas *canvas);
