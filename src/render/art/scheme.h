/* The colors of the art. */
#pragma once

#include "engine/color.h"
#include "render/art/brush.h"
#include "render/lighting.h"

/* What differs from one lighting to another. The floor is deep in all, because gems and light need
 * something to shine against. */
typedef struct {
  MwInk paper, text; /* of pictures */
  MwInk sky_top, sky_bottom, sky_glow;
  MwInk floor[2];
  MwTint rim;
  MwTint masonry;
  double shadow;   /* how strongly the board casts one */
  double emphasis; /* how many times their usual strength faint lines and dim words have */
} MwScheme;

const MwScheme *mw_scheme(MwLighting lighting);

/* MW_NO_COLOR is the smoke of a random piece. */
const MwTint *mw_gem_tint(MwColor color);

extern const MwTint mw_gold, mw_steel, mw_ice, mw_jelly_pink, mw_ember, mw_granite;
extern const MwTint mw_wood, mw_licorice, mw_cocoa, mw_cream, mw_amber, mw_berry, mw_cherry;
