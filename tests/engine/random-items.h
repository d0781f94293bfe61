/* The things of a random level. */
#pragma once

#include "engine/level.h"

#include <glib.h>

/* One of a few tables that last as long as the program. Between them, they have things like each
 * built-in that can have any, with each option both ways. */
const MwThings *random_own_things(GRand *rand);

/* Mostly one that has weight, since only those go on matching. */
MwColor random_color(GRand *rand, const MwLevel *level);

/* The thing with any number of layers, and with a color so many times in a hundred. */
MwItem random_item_of(GRand *rand, const MwLevel *level, MwThing thing, int percent_colored);

/* For a script or a spawner. Now and then it is one that does not fall. */
MwItem random_supplied_item(GRand *rand, const MwLevel *level);
