/* Where each sprite goes on the sheet. Private to the atlas. */
#pragma once

#include "render/atlas.h"

#include <stdbool.h>

static inline int mw_atlas_padded(int side) {
  return side + 2 * MW_ATLAS_PADDING;
}

/* Places sprites that have their sizes, and sizes the sheet. False if they do not fit. */
bool mw_atlas_arrange(MwAtlas *atlas);
