/* One custom property of the selected levels. It must be in a view. */
#pragma once

#include "app/details/typing.h"

#define MW_TYPE_PROPERTY_ROW (mw_property_row_get_type())
G_DECLARE_FINAL_TYPE(MwPropertyRow, mw_property_row, MW, PROPERTY_ROW, GtkBox)

/* With NULL it is blank, and what is typed into it becomes a new property. */
void mw_property_row_show(MwPropertyRow *self, const MwShare *property, guint n_levels);
