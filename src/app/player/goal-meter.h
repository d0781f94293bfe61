/* How far one goal has come. Where it is narrow, it shows only its icon and how many are to go. */
#pragma once

#include "app/boilerplate.h"
#include "engine/level.h"

#define MW_TYPE_GOAL_METER (mw_goal_meter_get_type())
G_DECLARE_FINAL_TYPE(MwGoalMeter, mw_goal_meter, MW, GOAL_METER, GtkWidget)

MwGoalMeter *mw_goal_meter_new(const MwThings *things, const MwGoal *goal);
void mw_goal_meter_show(MwGoalMeter *self, gint64 progress, gint64 target);
GtkWidget *mw_goal_meter_get_icon(MwGoalMeter *self);
