/* Tables of things for packs. Each is made once and kept, with its strings, for the life of the
 * process: so equal tables are one pointer, and a level can be copied freely, even to another
 * thread. Every function here is safe on any thread. */
#pragma once

#include "engine/own-things.h"
#include "pack/names.h"

enum { MW_MAX_OWN_THINGS = MW_MAX_THINGS - MW_N_BUILT_INS };

/* NOLINTBEGIN(bugprone-macro-parentheses): `thing` is the name of a variable. */
#define MW_FOR_EACH_THING(thing, things)                                                           \
  for (MwThing thing = MW_NOTHING; (int)thing < (things)->count; thing++)
#define MW_FOR_EACH_OWN_THING(thing, things)                                                       \
  for (MwThing thing = MW_N_BUILT_INS; (int)thing < (things)->count; thing++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* These take a recipe that mw_check_recipe() accepts, and drop the spaces around its name. An added
 * thing is the last row. */
const MwThings *mw_things_with(const MwThings *things, const MwRecipe *recipe);
const MwThings *mw_things_with_changed(const MwThings *things, MwThing thing,
                                       const MwRecipe *recipe);

/* The own thing of the recipe's name. `*things` gains it if it has none. */
MwThing mw_things_require(const MwThings **things, const MwRecipe *recipe);

const MwThings *mw_things_without(const MwThings *things, MwThing thing);

/* The own thing of this name, or MW_NOTHING. */
MwThing mw_things_find_own(const MwThings *things, const char *name);

/* Whether `thing` goes along with a level that has `used`: that itself, what it grows, and the own
 * things that grow before that. They grow in the table's order, which levels that travel one by one
 * could not tell otherwise. */
gboolean mw_thing_brings(const MwThings *things, MwThing used, MwThing thing);

/* Where a thing is after one edit of its table: it keeps its row when it is changed, and its name
 * when others come or go. MW_NOTHING if it is gone. */
MwThing mw_things_find_again(const MwThings *before, MwThing thing, const MwThings *after);
