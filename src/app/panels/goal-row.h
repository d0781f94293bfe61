/* One goal: what it asks for, how much, and a button that removes it. */
#pragma once

#include "app/boilerplate.h"
#include "engine/level.h"

#define MW_TYPE_GOAL_ROW (mw_goal_row_get_type())
G_DECLARE_FINAL_TYPE(MwGoalRow, mw_goal_row, MW, GOAL_ROW, GtkBox)

void mw_goal_row_show(MwGoalRow *self, const MwGoal *goal);

/* Applies the change of one of the row's controls to the level's goal of that index. */
void mw_goal_row_edit(MwGoalRow *self, GtkWidget *control, MwLevel *level, int index);

/* The goal that a designer most likely wants next: something on the board, or else a color. */
MwGoal mw_suggest_goal(const MwLevel *level);
