/* The parts of a layout that can be edited apart from each other: each layer of items, each kind
 * of fixture, and the treasures. */
#pragma once

#include "engine/layout.h"

/* A set of them. */
typedef unsigned MwParts;

#define MW_LAYER_PART(layer) (1U << (layer))
#define MW_FIXTURE_PART(fixture) (1U << (MW_N_LAYERS + (fixture)))
#define MW_TREASURE_PART MW_FIXTURE_PART(MW_N_FIXTURES)
#define MW_ALL_PARTS (2 * MW_TREASURE_PART - 1)

/* The part that painting this thing changes. */
MwParts mw_thing_part(const MwThings *things, MwThing thing);

/* The places where any of these parts is not as on a new board. */
MwMask mw_parts_find(const MwLayout *layout, MwParts parts);

/* Makes these parts of these places as on a new board. A portal goes with either end, a wall with
 * either side and a treasure with any of its places, but the rest of a cake stays. */
void mw_parts_clear(MwLayout *layout, MwParts parts, MwMask places);

/* The places, and the rest of each cake that they have some of. */
MwMask mw_with_whole_cakes(const MwLayout *layout, MwMask places);

/* The places of the treasures that lie wholly within these. */
MwMask mw_treasures_within(const MwLayout *layout, MwMask places);

/* Whether they differ in nothing but where they are. */
bool mw_spawners_alike(const MwSpawner *a, const MwSpawner *b);

/* Gives more cells to the spawner that has `member`, and takes them from others. It keeps its place
 * among those, since a spawner's number in the list chooses its random stream. */
void mw_spawner_extend(MwFixtures *fixtures, MwCell member, MwMask cells);
