/* One recent pack. It finds out for itself whether the file is still there. */
#pragma once

#include "app/boilerplate.h"

#define MW_TYPE_RECENT_ROW (mw_recent_row_get_type())
G_DECLARE_FINAL_TYPE(MwRecentRow, mw_recent_row, MW, RECENT_ROW, GtkListBoxRow)

GtkWidget *mw_recent_row_new(GFile *file);
GFile *mw_recent_row_get_file(MwRecentRow *self);
