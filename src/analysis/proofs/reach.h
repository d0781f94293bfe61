/* Where things could ever get to, in any game. These sets may be too large but never too small, so
 * a cell that is outside one is proven to be. */
#pragma once

#include "analysis/ways.h"

/* As the level is painted, covered or not. */
MwMask mw_find_ingredients_on_exits(const MwStage *stage);

/* All cells but those that hold something that never breaks, moves or leaves. */
MwMask mw_reach_passable(const MwStage *stage);

/* Those cells, and every stop that is there or could come. */
MwTerrain mw_reach_terrain(const MwStage *stage);

/* These cells, and all that a thing could get to from them by some MwMeans. */
MwMask mw_reach_from(const MwStage *stage, MwMask starts, unsigned means);

/* The cells from which a thing could get to an exit by some MwMeans. */
MwMask mw_reach_to_exits(const MwStage *stage, unsigned means);
