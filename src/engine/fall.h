/* Falling along the chains of the flow graph, and filling them from their sources. */
#pragma once

#include "engine/settling.h"

/* Does so for the chains that these vacant cells are in. */
void mw_fall_and_refill(MwSettling *settling, MwMask vacant);

/* The vacant cells with nothing between them and a source. */
MwMask mw_find_open_cells(const MwGame *game, MwMask vacant);
