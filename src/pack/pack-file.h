/* What the reader and the writer of .mwpack files agree on. */
#pragma once

#include "pack/level-keys.h"
#include "pack/pack.h"

#define MW_PACK_HEADER ((MwHeader){"matchwright-pack", 1})

/* The `unknown` of a pack or a level maps a place to the unknown members that were found there. A
 * place is the key of an object, such as "rules"; a goal's place; or this, for the top. */
#define MW_TOP_PLACE ""

/* A goal is known by what it asks for, not by its position, so that its unknown keys stay with it
 * when other goals come and go. */
char *mw_goal_place(const MwLevel *level, int goal);

/* The key of a layer's rows. */
const char *mw_layer_key(MwLayer layer);

GBytes *mw_pack_print(const MwPack *pack);
