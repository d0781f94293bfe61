/* The Filter and Sort menus, for the actions of listing-actions.h. */
#pragma once

#include "app/pack/listing.h"

/* It offers the tags and mechanics that the pack has now. */
GMenuModel *mw_filter_menu_new(MwListing *listing, const MwPack *pack);

GMenuModel *mw_sort_menu_new(void);
