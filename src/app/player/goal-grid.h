/* A level's goal meters, all in sight: one under another, or in columns where that is too tall. */
#pragma once

#include "app/boilerplate.h"

/* Its children are whichever widgets have it for their parent. */
#define MW_TYPE_GOAL_GRID (mw_goal_grid_get_type())
G_DECLARE_FINAL_TYPE(MwGoalGrid, mw_goal_grid, MW, GOAL_GRID, GtkWidget)
