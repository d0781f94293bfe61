/* What the spare moves of a won game turn into. */
#pragma once

#include "engine/game.h"

/* Scores them. Returns whether the specials on the board are to go off now. */
bool mw_award_bonus(MwGame *game, const MwSink *sink);
