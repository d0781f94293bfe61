/* What a file of the kit means here. */
#pragma once

#include "pack/formats/candy-kit/file.h"

/* What the kit gives for any candy, block or element, unless a game configures it otherwise. */
enum { MW_KIT_POINTS = 10 };

MwColor mw_kit_color_meaning(MwKitColor color);

/* Adds to `things` what the goal counts, if that is no built-in. */
MwGoal mw_kit_goal_meaning(MwKitGoal goal, const MwThings **things);

/* Its table has only the own things that it uses, and its goals are in the file's order. */
MwLevel mw_kit_meaning(const MwKitFile *file);

/* Whether two levels, of any tables, have the same goals. */
gboolean mw_kit_goals_are_same(const MwLevel *a, const MwLevel *b);
