/* The headings of the table, and the widths of its columns. A click on a heading sorts by it, and
 * another turns the order round. */
#pragma once

#include "app/boilerplate.h"
#include "app/pack/listing.h"
#include "app/pack/widths.h"

#define MW_TYPE_TABLE_HEADER (mw_table_header_get_type())
G_DECLARE_FINAL_TYPE(MwTableHeader, mw_table_header, MW, TABLE_HEADER, GtkWidget)

MwTableHeader *mw_table_header_new(MwWorkspace *workspace);

/* For its parent's size_allocate: lays the columns out in a view so wide. They may need more. */
void mw_table_header_spread(MwTableHeader *self, int room);
const MwEdges *mw_table_header_get_edges(MwTableHeader *self);

/* Each holds until another pack is opened. */
void mw_table_header_resize(MwTableHeader *self, MwColumn column, int width);
void mw_table_header_fit(MwTableHeader *self, MwColumn column);
