/* The actions that filter and sort a listing, which the widget gets as "listing". */
#pragma once

#include "app/pack/listing.h"

#include <gtk/gtk.h>

/* As the state of "status". Those of "verdict" and "mechanic" are 0 for any, and "tag" is empty. */
enum { MW_ANY_STATUS = -1 };

/* Those four, "off-curve", "overrides", "sort", "descending", "clear" and "arrange". */
void mw_listing_actions_add(GtkWidget *widget, MwListing *listing);
