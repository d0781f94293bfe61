/* A game's state in words: names for scripts, and translated text for people. */
#pragma once

#include "engine/game.h"

const char *mw_status_name(MwStatus status);
const char *mw_ending_name(MwEnding ending);

/* A sentence on why the game ended, or that it has not. */
const char *mw_outcome_explain(const MwGame *game);

/* A sentence on why a move was refused. */
const char *mw_refusal_explain(MwMoveResult result);

/* What a goal counts, such as "Red" or "Score". For an own thing, that is the user's own text. */
const char *mw_goal_label(const MwThings *things, const MwGoal *goal);
