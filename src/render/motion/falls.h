/* Things that fall together, each along its own path. */
#pragma once

#include "render/motion/acts.h"

/* Plays the falls, warps and spawns among the events. No journey takes less time than `least`. */
void mw_write_falls(MwScript *script, double start, MwEvents falls, double least);
