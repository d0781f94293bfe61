/* Where a fish swims. */
#pragma once

#include "engine/wave.h"

/* The best cell that the step does not hit yet, or MW_NO_CELL. */
MwCell mw_fish_choose(MwWave *wave, bool from_jam);
