/* Random levels, each bent toward a part of the rules that plain chance seldom comes to. */
#pragma once

#include "engine/level.h"

#include <glib.h>

MwLevel random_slanted_level(GRand *rand);
