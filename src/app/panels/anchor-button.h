/* Chooses the part of the board that a change of size leaves where it is. */
#pragma once

#include "app/boilerplate.h"
#include "pack/reshape/size.h"

#define MW_TYPE_ANCHOR_BUTTON (mw_anchor_button_get_type())
G_DECLARE_FINAL_TYPE(MwAnchorButton, mw_anchor_button, MW, ANCHOR_BUTTON, AdwBin)

MwAnchor mw_anchor_button_get_anchor(MwAnchorButton *self);
