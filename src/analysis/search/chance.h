/* Whether a game would have gone the same way on any other seed. */
#pragma once

#include "engine/game.h"

typedef enum {
  MW_LUCK_NONE,
  MW_LUCK_AFTERWARD, /* only in growth or a shuffle, which come after the goals are judged */
  MW_LUCK_IN_PLAY,
} MwLuck;

/* What chance decided in the opening of a game that has just started. A level that pins its seed
 * has none. */
MwLuck mw_luck_of_opening(const MwGame *game);

/* The same for the one swap that led from `before` to `after`. */
MwLuck mw_luck_of_move(const MwGame *before, const MwGame *after);
