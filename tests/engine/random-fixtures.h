/* The fixtures of a random level: some as a designer would build them, and some broken. */
#pragma once

#include "engine/level.h"

#include <glib.h>

/* Adds each kind so many times in a hundred to a board that is painted already. */
void add_random_fixtures(GRand *rand, MwLevel *level, int percent);

/* Any place within the rows and columns. */
MwCell random_place(GRand *rand, const MwLayout *layout);
