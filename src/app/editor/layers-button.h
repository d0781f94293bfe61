/* Hides and locks layers in a popover, and says on its face how many are. */
#pragma once

#include "app/boilerplate.h"
#include "app/editor/desk/desk.h"

#define MW_TYPE_LAYERS_BUTTON (mw_layers_button_get_type())
G_DECLARE_FINAL_TYPE(MwLayersButton, mw_layers_button, MW, LAYERS_BUTTON, AdwBin)

void mw_layers_button_follow(MwLayersButton *self, MwDesk *desk);
