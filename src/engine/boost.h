/* What the boosters do to the board. game.c judges them, and ends their moves. */
#pragma once

#include "engine/game.h"

/* Each uses up a booster. The first two return whether they left the board still. */
bool mw_boost_hammer(MwGame *game, MwCell cell, const MwSink *sink);
bool mw_boost_swap(MwGame *game, MwMove swap, const MwSink *sink);
void mw_boost_opening(MwGame *game, MwBooster booster, const MwSink *sink);
