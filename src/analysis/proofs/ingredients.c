#include "analysis/proofs/ingredients.h"

#include "analysis/proofs/entrants.h"
#include "analysis/proofs/reach.h"

static void trace_kind(const MwStage *stage, MwThing kind, MwIngredients *ingredients) {
  unsigned means = mw_means_of(mw_thing(stage->board.things, kind)->traits);
  MwMask origins = mw_find_origins(stage, kind);
  MwMask stranded = mw_mask_minus(origins, mw_reach_to_exits(stage, means));
  MwMask not_carried = mw_mask_minus(origins, mw_reach_to_exits(stage, means & ~MW_BY_SWAPS));
  ingredients->origins = mw_mask_or(ingredients->origins, origins);
  ingredients->stranded = mw_mask_or(ingredients->stranded, stranded);
  /* One that does not fall is made to be swapped. */
  if (means & MW_BY_FALLS)
    ingredients->need_swaps =
        mw_mask_or(ingredients->need_swaps, mw_mask_minus(not_carried, stranded));
}

MwIngredients mw_ingredients_trace(const MwStage *stage) {
  const MwThings *things = stage->board.things;
  MwIngredients ingredients = {MW_NO_CELLS};
  for (int thing = 0; thing < things->count; thing++)
    if ((stage->things & mw_thing_set(thing)) && mw_thing_is(things, thing, MW_LEAVES))
      trace_kind(stage, thing, &ingredients);
  return ingredients;
}
