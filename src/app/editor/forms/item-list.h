/* A row of things that can fall, with the means to add, change, move and drop each. */
#pragma once

#include "app/boilerplate.h"
#include "engine/fixtures.h"

/* It emits "changed" when the user changes the row. */
#define MW_TYPE_ITEM_LIST (mw_item_list_get_type())
G_DECLARE_FINAL_TYPE(MwItemList, mw_item_list, MW, ITEM_LIST, GtkBox)

/* `capacity` is at most MW_MAX_SCRIPT_LENGTH. */
void mw_item_list_load(MwItemList *self, const MwThings *things, const MwItem *items, int count,
                       int capacity);

/* Fills the whole capacity, with nothing after the last item, and returns their number. */
int mw_item_list_store(MwItemList *self, MwItem *items);
