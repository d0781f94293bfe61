/* The actions that filter and sort a listing, which the widget gets as "listing", and their menus.
 */
#pragma once

#include "app/pack/listing.h"

#include <gtk/gtk.h>

/* As the state of "status". Those of "verdict" and "mechanic" are 0 for any, and "tag" is empty. */
enum { MW_ANY_STATUS = -1 };

/* Those four, "off-curve", "sort", "descending", "clear" and "arrange". */
void mw_listing_actions_add(GtkWidget *widget, MwListing *listing);

/* The first offers the tags and mechanics that the pack has now. */
GMenuModel *mw_filter_menu_new(MwListing *listing, const MwPack *pack);
GMenuModel *mw_sort_menu_new(void);

const char *mw_status_filter_label(MwWorkStatus status);
