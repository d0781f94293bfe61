/* The rows of the Pack view: a pack's levels, filtered and sorted.
 *
 * As in a spreadsheet, an edit or a new result neither moves a row nor hides it. The listing is
 * then outdated until it is arranged again. While it is active no hidden level is selected: a
 * filter narrows the selection, and selecting a hidden level from elsewhere clears the filter. */
#pragma once

#include "app/pack/columns.h"
#include "app/pack/filter.h"
#include "app/workspace.h"

/* Signals:
 *   "changed"         the rows, their facts or the selection
 *   "arranged"        it was filtered and sorted afresh; "changed" follows
 *   "filter-cleared"  by mw_listing_clear_filter(), which the listing may call itself */
#define MW_TYPE_LISTING (mw_listing_get_type())
G_DECLARE_FINAL_TYPE(MwListing, mw_listing, MW, LISTING, GObject)

#define MW_NO_ROW G_MAXUINT

/* The workspace owns it. */
MwListing *mw_listing_of(MwWorkspace *workspace);

/* While it is not, it has no rows and does no work. */
void mw_listing_set_active(MwListing *self, gboolean is_active);

/* After changing the filter, call mw_listing_arrange(). */
MwFilter *mw_listing_get_filter(MwListing *self);
void mw_listing_clear_filter(MwListing *self);

MwSort mw_listing_get_sort(MwListing *self);
void mw_listing_set_sort(MwListing *self, MwSort sort);

void mw_listing_arrange(MwListing *self);

/* Whether arranging it would change it. That takes as long to find out as to do. */
gboolean mw_listing_is_outdated(MwListing *self);

/* MwSheet. They last until the next "changed". */
const GPtrArray *mw_listing_get_rows(MwListing *self);
MwFacts mw_listing_get_facts(MwListing *self, guint row);

/* MW_NO_ROW for a hidden level, and for NULL. */
guint mw_listing_find(MwListing *self, MwSheet *sheet);

/* None while it is not active. */
guint mw_listing_count_hidden(MwListing *self);

const MwMechanicIndex *mw_listing_get_mechanics(MwListing *self);

/* Moves the selection to just before a row, or with the number of rows to just after the last. The
 * rows must be in the pack's order. */
void mw_listing_move_selection(MwListing *self, guint before_row);
