/* One level in the list: its thumbnail, name, verdict and win rate. Dropping a row on another
 * moves its level there. */
#pragma once

#include "app/boilerplate.h"
#include "app/workspace.h"

#define MW_TYPE_LEVEL_ROW (mw_level_row_get_type())
G_DECLARE_FINAL_TYPE(MwLevelRow, mw_level_row, MW, LEVEL_ROW, GtkBox)

/* The row shows whichever sheet the list puts in the item, which must outlive it. */
GtkWidget *mw_level_row_new(MwWorkspace *workspace, GtkListItem *item);
