/* Reduced motion: what is left of each cue for those whom motion troubles. */
#pragma once

#include "render/motion/script.h"

/* Makes a cue plain. Returns false if nothing is left of it. */
bool mw_reduce_cue(MwCue *cue);
