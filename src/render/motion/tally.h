/* Points, as the player sees them add up. */
#pragma once

#include "render/motion/script.h"

/* The points count up and float from `at`, in the color of `item`. Points near a number written
 * since the cue `first` join it, so that numbers do not cover each other. */
void mw_tally_score(MwScript *script, double time, int64_t points, MwPoint at, MwItem item,
                    guint first);
