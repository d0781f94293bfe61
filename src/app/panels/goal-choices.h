/* The goals that a level is offered, each with an amount to start from. */
#pragma once

#include "engine/level.h"

#include <glib.h>

/* What the level holds comes first, then what play may bring, and last what it lacks. The order
 * does not depend on which goals the level has. */
typedef struct {
  int count;
  int n_present; /* those after them are lacking */
  MwGoal goals[MW_N_COLORS + MW_MAX_THINGS];
} MwGoalChoices;

MwGoalChoices mw_goal_choices(const MwLevel *level);

/* The choice that asks for the same as this goal, whatever the amount; or -1. */
int mw_goal_choices_find(const MwGoalChoices *choices, const MwGoal *goal);

/* The goal that a designer most likely wants next: something on the board, or else a color. */
MwGoal mw_suggest_goal(const MwLevel *level);
