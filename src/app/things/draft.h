/* A recipe that is not in the pack yet: how it would look, and what it would do to the levels. */
#pragma once

#include "pack/pack.h"

#define MW_DRAFT MW_N_BUILT_INS

/* A table whose row MW_DRAFT is the recipe, whatever its name and token. It points to those. */
MwThings mw_draft_table(const MwRecipe *recipe);

/* How many levels would lose some of the thing, from their board, a spawner or a script, if it had
 * this recipe, which mw_check_recipe() accepts. */
guint mw_draft_count_erasures(const MwPack *pack, MwThing thing, const MwRecipe *recipe);
