/* Rearranging the plain pieces so that there is a swap. */
#pragma once

#include "engine/game.h"

/* False, leaving the board as it was, if no arrangement has a legal swap. */
bool mw_shuffle(MwGame *game, const MwSink *sink);
