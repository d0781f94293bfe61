/* Levels made by chance, for tests that must hold on any level. */
#pragma once

#include "engine/level.h"

#include <glib.h>

/* Any size, rules, colors, things, fixtures, limit and goals, from plain boards to cramped ones
 * that deadlock. Some have things of their own, in a table that lasts as long as the program. Every
 * value is within its range, but the level need not be playable, let alone winnable. */
MwLevel random_level(GRand *rand);

/* The same, with the size given. */
MwLevel random_level_of_size(GRand *rand, int rows, int cols);

/* Allows some boosters, or often none. The levels above allow none. */
void add_random_boosters(GRand *rand, MwSettings *settings);
