/* The file of the kit that comes nearest to a level. */
#pragma once

#include "pack/formats/candy-kit/file.h"

/* Any level gives a file that the kit can start. Goals that are changed or left out are named in
 * `goal_losses`; to find the other losses, compare the level with the file's meaning. */
void mw_kit_nearest(const MwLevel *level, int number, MwKitFile *file, GPtrArray *goal_losses);

/* The first spawner that adds an ingredient, or NULL. */
const MwSpawner *mw_kit_find_dropper(const MwLayout *layout);
