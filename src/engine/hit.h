/* What a hit does to a cell. */
#pragma once

#include "engine/wave.h"

/* Hits each of the wave's targets that is not spent, once. Pieces in `grouped` were scored with
 * their group. */
void mw_hit_targets(MwWave *wave, MwMask grouped);
