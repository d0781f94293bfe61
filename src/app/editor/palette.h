/* All that can be placed, on the pages that shelves.h lists. */
#pragma once

#include "app/boilerplate.h"
#include "app/editor/hand.h"

/* Signals:
 *   "chosen"   something was taken in hand, even the same again
 *   "changed"  what is in hand may be different, for whatever reason */
#define MW_TYPE_PALETTE (mw_palette_get_type())
G_DECLARE_FINAL_TYPE(MwPalette, mw_palette, MW, PALETTE, GtkBox)

const MwHand *mw_palette_get_hand(MwPalette *self);
void mw_palette_choose(MwPalette *self, MwSwatch swatch);

/* Takes the entry so many further on, through all the pages; or the one last chosen on another
 * page. */
void mw_palette_step(MwPalette *self, int entries);
void mw_palette_turn_page(MwPalette *self, int pages);

/* Of the thing in hand, if it can have so many. */
void mw_palette_set_layers(MwPalette *self, int layers);

/* For another pack, and for the same one after an edit. */
void mw_palette_reset(MwPalette *self, const MwThings *things);
void mw_palette_follow(MwPalette *self, const MwThings *things);
