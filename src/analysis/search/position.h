/* A game as a search compares it with others. */
#pragma once

#include "engine/game.h"

#include <glib.h>

/* Two games of one stage with equal positions are won by the same swaps, if their limit is not
 * near. It holds all that matters and is no hash, so nothing can collide. Without `streams`, that
 * holds only while play draws no chance. */
GBytes *mw_position_of(const MwGame *game, bool streams);
