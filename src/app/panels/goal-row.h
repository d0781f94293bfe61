/* One goal: what it asks for, how much, and a button that removes it. */
#pragma once

#include "app/boilerplate.h"
#include "app/panels/goal-choices.h"

#define MW_TYPE_GOAL_ROW (mw_goal_row_get_type())
G_DECLARE_FINAL_TYPE(MwGoalRow, mw_goal_row, MW, GOAL_ROW, GtkBox)

/* `things` is a pack's table, which lasts. */
void mw_goal_row_show(MwGoalRow *self, const MwThings *things, const MwGoalChoices *choices,
                      const MwGoal *goal);

/* Applies the change of one of the row's controls to the level's goal of that index. */
void mw_goal_row_edit(MwGoalRow *self, GtkWidget *control, MwLevel *level, int index);
