/* What must be true of any turn. The tests and the soak share these lists. */
#pragma once

#include "engine/turn.h"

/* Of the board that a move leaves. */
extern const TurnTest board_checks[];

/* Of refusals, legal swaps and forecasts. */
extern const TurnTest game_checks[];

/* Of what boosters cost, and when they can be played. */
extern const TurnTest boost_checks[];

/* The events tell the whole truth about a move, as engine/event.h promises: taken together, and
 * each of the board as it then stands. */
extern const TurnTest story_checks[];
extern const TurnTest event_checks[];
