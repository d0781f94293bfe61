/* A pack's sprite sheet and its index, as docs/export.md describes them. */
#pragma once

#include "pack/pack.h"

/* No id has a dot, so no level's file has either name. */
#define MW_ART_IMAGE_NAME "sprites.atlas.png"
#define MW_ART_INDEX_NAME "sprites.atlas.json"

GBytes *mw_art_draw_image(const MwPack *pack);
GBytes *mw_art_print_index(const MwPack *pack);
