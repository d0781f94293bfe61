/* The middle of the Edit view: the tools, the canvas and the palette. */
#pragma once

#include "app/view.h"

#define MW_TYPE_EDITOR (mw_editor_get_type())
G_DECLARE_FINAL_TYPE(MwEditor, mw_editor, MW, EDITOR, MwView)

/* Puts a thing of the open pack in hand, with the brush. */
void mw_editor_take(MwEditor *self, MwThing thing);
