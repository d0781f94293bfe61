/* What a hit does to a cell. */
#pragma once

#include "engine/wave.h"

/* Hits each target that is not spent, once. Pieces in `grouped` were scored with their group. */
void mw_hit_cells(MwWave *wave, MwMask targets, MwMask grouped);

/* The cells, and the blockers next to them. */
MwMask mw_with_blockers_beside(const MwGame *game, MwMask cells);
