/* Packs with anything in them that a pack can hold. */
#pragma once

#include "pack/pack.h"

/* Its name may be one that no thing can have. */
MwRecipe random_recipe(GRand *rand);

/* Unlike any random level, it has nothing over or under a hole, which a pack would not keep. */
MwLevel random_pack_level(GRand *rand);
const char *random_text(GRand *rand);

/* It has at least one level. */
MwPack *random_pack(GRand *rand);
