/* The headings of the table. A click on one sorts by it, and another turns the order round. */
#pragma once

#include "app/boilerplate.h"
#include "app/pack/listing.h"

#define MW_TYPE_TABLE_HEADER (mw_table_header_get_type())
G_DECLARE_FINAL_TYPE(MwTableHeader, mw_table_header, MW, TABLE_HEADER, GtkWidget)

GtkWidget *mw_table_header_new(MwListing *listing);
