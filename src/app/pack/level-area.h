/* The levels of a listing, as a grid or a table. It has cells only for what is on the screen, where
 * GTK's own lists fill in hundreds more at every jump. */
#pragma once

#include "app/pack/listing.h"
#include "app/pack/slots.h"
#include "app/widgets/scrollable.h"

#define MW_TYPE_LEVEL_AREA (mw_level_area_get_type())
G_DECLARE_FINAL_TYPE(MwLevelArea, mw_level_area, MW, LEVEL_AREA, MwScrollable)

MwLevelArea *mw_level_area_new(MwWorkspace *workspace);
MwWorkspace *mw_level_area_get_workspace(MwLevelArea *self);

/* The sheet is only compared. */
gboolean mw_level_area_is_selected(MwLevelArea *self, MwSheet *sheet);

/* It starts as a grid. */
void mw_level_area_set_table(MwLevelArea *self, gboolean is_table);

/* Where the rows are now, and the part of the widget in which they can be seen. */
MwSlots mw_level_area_get_slots(MwLevelArea *self);
GdkRectangle mw_level_area_get_sight(MwLevelArea *self);

/* The row that the keyboard is at, or MW_NO_ROW. Setting it scrolls there. */
guint mw_level_area_get_cursor(MwLevelArea *self);
void mw_level_area_set_cursor(MwLevelArea *self, guint row);
