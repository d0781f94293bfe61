/* One level in the Pack view: a card of the grid, or a row of the table. */
#pragma once

#include "app/boilerplate.h"
#include "app/pack/widths.h"
#include "app/workspace.h"

#define MW_TYPE_LEVEL_CELL (mw_level_cell_get_type())
G_DECLARE_FINAL_TYPE(MwLevelCell, mw_level_cell, MW, LEVEL_CELL, GtkWidget)

MwLevelCell *mw_level_cell_new(MwWorkers *workers, gboolean is_card);

/* A card's least width and its height, or a row's height. `em` is the size of the font in pixels.
 */
GtkRequisition mw_level_cell_size(gboolean is_card, double em);

/* The same facts again cost nothing. It forgets them when it is unmapped. */
void mw_level_cell_show(MwLevelCell *self, const MwFacts *facts, gboolean is_selected);

/* For a row. The same edges again cost nothing. */
void mw_level_cell_set_edges(MwLevelCell *self, const MwEdges *edges);

/* NULL if it shows nothing. */
MwSheet *mw_level_cell_get_sheet(MwLevelCell *self);
