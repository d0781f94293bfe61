/* Two specials that were swapped become one before they fire. */
#pragma once

#include "engine/event.h"
#include "render/motion/script.h"

/* Whether a blast in the first step of a wave is that of such a pair. */
bool mw_pair_merges(const MwScript *script, const MwEvent *blast);

/* Takes both from their cells into the blast's. Returns when they fire. */
double mw_pair_merge(MwScript *script, double start, const MwEvent *blast);
