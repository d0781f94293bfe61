/* What the reader and the writer of .mwpack files agree on. */
#pragma once

#include "pack/dialect.h"
#include "pack/level-keys.h"
#include "pack/pack.h"
#include "pack/rows.h"
#include "pack/things/keys.h"
#include "pack/unknown.h"

#define MW_PACK_HEADER ((MwHeader){"matchwright-pack", 1})

GBytes *mw_pack_print(const MwPack *pack);

/* The same, with the path of the theme as it is from that file. */
GBytes *mw_pack_print_for(const MwPack *pack, GFile *file);

/* Reads a pack file through, without keeping its levels. */
gboolean mw_pack_can_be_read(const MwSource *source, GError **error);
