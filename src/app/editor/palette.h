/* The items that can be painted, in their real art. It is filled from the table of things. */
#pragma once

#include "app/boilerplate.h"
#include "engine/item.h"

/* It emits "chosen" whenever an item is taken in hand, even the same one again. */
#define MW_TYPE_PALETTE (mw_palette_get_type())
G_DECLARE_FINAL_TYPE(MwPalette, mw_palette, MW, PALETTE, GtkBox)

MwItem mw_palette_get_item(MwPalette *self);
void mw_palette_choose(MwPalette *self, MwItem item);
