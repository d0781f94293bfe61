/* A fish's swim. `load` is the special that it carries, or nothing. */
#pragma once

#include "engine/event.h"
#include "render/motion/script.h"

/* The two swapped specials meet where the fish sets out. Returns when they have. */
double mw_fish_pick_up(MwScript *script, double start, const MwEvent *fish, MwItem load);

/* Returns when it arrives. */
double mw_fish_swim(MwScript *script, double start, const MwEvent *fish, MwItem load);
