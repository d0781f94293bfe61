/* What the reader and the writer of .mwpack files agree on. */
#pragma once

#include "pack/level-keys.h"
#include "pack/pack.h"
#include "pack/unknown.h"

#define MW_PACK_HEADER ((MwHeader){"matchwright-pack", 1})

/* The key of a layer's rows. */
const char *mw_layer_key(MwLayer layer);

GBytes *mw_pack_print(const MwPack *pack);
