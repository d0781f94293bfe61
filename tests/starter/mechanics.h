/* What a player has to be taught, by name. */
#pragma once

#include "pack/entry.h"

/* Names that are not the set's own, as keys. */
typedef GHashTable Mechanics;

Mechanics *mechanics_new(void);

/* Adds the level's things, fixtures, boosters, mode and ways to match. */
void add_mechanics_of(Mechanics *set, const MwLevel *level);

/* Adds all that any level with these things could use. */
void add_every_mechanic(Mechanics *set, const MwThings *things);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mechanics, g_hash_table_unref)
