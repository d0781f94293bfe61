/* What the board does by itself at the end of a move. */
#pragma once

#include "engine/game.h"

/* Moves every loop that can, and leaves the board unsettled. False if none could. */
bool mw_advance_conveyors(MwGame *game, const MwSink *sink);

/* Grows each kind of chocolate that this move has spared. */
void mw_grow_chocolate(MwGame *game, const MwSink *sink);

/* Returns whether one has reached 0. */
bool mw_tick_countdowns(MwGame *game, const MwSink *sink);

/* For a move without ticks: the countdowns that entered in it will tick with the next swap. */
void mw_arm_countdowns(MwGame *game);
