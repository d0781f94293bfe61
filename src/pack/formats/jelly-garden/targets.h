/* Later versions of the kit take a level's goals from Targets/LevelN.asset, beside the folder of
 * levels, and still write MODE and COLLECT lines. */
#pragma once

#include "pack/formats/jelly-garden/file.h"

/* The goals of that asset in fixed English words, such as "24 jelly layers, 1200 points". NULL if
 * there is none, or if it asks for what the level file does. */
char *mw_garden_find_other_goals(GFile *level, const MwGardenFile *file);
