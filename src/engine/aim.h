/* Adding to the cells that a step is going to hit. */
#pragma once

#include "engine/wave.h"

static inline void mw_aim_blast(MwWave *wave, MwMask cells, bool from_jam) {
  MwTargets *targets = &wave->targets;
  targets->all = mw_mask_or(targets->all, cells);
  targets->hurtful = mw_mask_or(targets->hurtful, cells);
  if (from_jam)
    targets->jammy = mw_mask_or(targets->jammy, cells);
}

/* Match hits on these pieces, and on the cells beside them. */
void mw_aim_match(MwWave *wave, MwMask pieces);
