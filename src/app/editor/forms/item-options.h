/* The color of one item, and its layers or moves. */
#pragma once

#include "app/boilerplate.h"
#include "engine/item.h"

/* It emits "changed" when the user changes the item. Its size is the same for every item. */
#define MW_TYPE_ITEM_OPTIONS (mw_item_options_get_type())
G_DECLARE_FINAL_TYPE(MwItemOptions, mw_item_options, MW, ITEM_OPTIONS, GtkBox)

void mw_item_options_show(MwItemOptions *self, const MwThings *things, MwItem item);
MwItem mw_item_options_get(MwItemOptions *self);

/* See mw_layers_field_prompt(). */
void mw_item_options_prompt(MwItemOptions *self);
