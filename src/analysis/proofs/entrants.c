#include "analysis/proofs/entrants.h"

#include "analysis/proofs/reach.h"

#include <glib.h>

static bool may_add(const MwSpawner *spawner) {
  return spawner->chance > 0 || spawner->least > 0;
}

static void list_items(MwEntrants *entrants, const MwItem *items, int count, MwMask cells) {
  for (int i = 0; i < count && mw_mask_any(cells); i++)
    entrants->items[entrants->count++] = (MwEntrant){items[i], cells};
}

void mw_entrants_list(MwEntrants *entrants, const MwStage *stage) {
  const MwFixtures *fixtures = mw_stage_fixtures(stage);
  MwMask passable = mw_reach_passable(stage);
  entrants->count = 0;
  for (int i = 0; i < fixtures->n_spawners; i++) {
    const MwSpawner *spawner = &stage->spawners[i];
    if (may_add(spawner))
      list_items(entrants, spawner->items, spawner->n_items, mw_mask_and(spawner->cells, passable));
  }
  for (int i = 0; i < fixtures->n_scripts; i++) {
    const MwScriptedRefill *script = &stage->scripts[i];
    list_items(entrants, script->items, script->length,
               mw_mask_and(mw_mask_of(script->cell), passable));
  }
}

MwMask mw_entrants_of_refills(const MwStage *stage) {
  if (stage->refill == MW_REFILL_NONE)
    return MW_NO_CELLS;
  return mw_mask_and(stage->routes.sources, mw_reach_passable(stage));
}

static bool is_of_family(const MwStage *stage, MwItem item, MwThing family) {
  return mw_thing(stage->board.things, item.thing)->family == family;
}

MwMask mw_entrants_find_family(const MwStage *stage, MwThing family) {
  MwEntrants entrants;
  mw_entrants_list(&entrants, stage);
  MwMask found = MW_NO_CELLS;
  for (int i = 0; i < entrants.count; i++)
    if (is_of_family(stage, entrants.items[i].item, family))
      found = mw_mask_or(found, entrants.items[i].cells);
  return found;
}

MwMask mw_entrants_find_traits(const MwStage *stage, unsigned any_of_traits) {
  const MwThings *things = stage->board.things;
  bool refills_have = mw_thing_is(things, MW_PIECE, any_of_traits) ||
                      (stage->has_special_chance && (any_of_traits & MW_SPECIAL));
  MwMask found = refills_have ? mw_entrants_of_refills(stage) : MW_NO_CELLS;
  MwEntrants entrants;
  mw_entrants_list(&entrants, stage);
  for (int i = 0; i < entrants.count; i++)
    if (mw_thing_is(things, entrants.items[i].item.thing, any_of_traits))
      found = mw_mask_or(found, entrants.items[i].cells);
  return found;
}

MwColorSet mw_entrants_fixed_colors(const MwStage *stage) {
  MwEntrants entrants;
  mw_entrants_list(&entrants, stage);
  MwColorSet colors = 0;
  for (int i = 0; i < entrants.count; i++)
    colors |= 1U << entrants.items[i].item.color;
  return colors & MW_ALL_COLORS;
}

/* What to count: a family, or pieces by their color. */
typedef struct {
  MwThingSet families;
  MwColorSet colors;
  bool undealt;
} Wanted;

static int count_listed(const MwStage *stage, const MwItem *items, int count, Wanted wanted) {
  int found = 0;
  for (int i = 0; i < count; i++) {
    MwThing family = mw_thing(stage->board.things, items[i].thing)->family;
    found += (wanted.families & mw_thing_set(family)) || (wanted.colors >> items[i].color & 1) ||
             (wanted.undealt && mw_item_is_undealt(items[i]));
  }
  return found;
}

/* It may add one in the opening, and one whenever its interval is over. `least` overrides that. */
static int64_t most_added_by(const MwSpawner *spawner, MwLimit limit) {
  int64_t most = spawner->total > 0 ? spawner->total : MW_ENDLESS;
  bool paced = spawner->interval > 0 && spawner->least == 0 && limit.kind == MW_LIMIT_MOVES;
  return paced ? MIN(most, 1 + limit.amount / spawner->interval) : most;
}

static int64_t count_added(const MwStage *stage, Wanted wanted, MwMask cells) {
  const MwFixtures *fixtures = mw_stage_fixtures(stage);
  cells = mw_mask_and(cells, mw_reach_passable(stage));
  int64_t count = 0;
  for (int i = 0; i < fixtures->n_spawners; i++) {
    const MwSpawner *spawner = &stage->spawners[i];
    if (may_add(spawner) && mw_mask_meets(spawner->cells, cells) &&
        count_listed(stage, spawner->items, spawner->n_items, wanted) > 0)
      count += most_added_by(spawner, stage->level.limit);
  }
  for (int i = 0; i < fixtures->n_scripts; i++) {
    const MwScriptedRefill *script = &stage->scripts[i];
    if (mw_mask_has(&cells, script->cell))
      count += count_listed(stage, script->items, script->length, wanted);
  }
  return count;
}

int64_t mw_entrants_count(const MwStage *stage, MwThing family, MwMask cells) {
  return count_added(stage, (Wanted){mw_thing_set(family)}, cells);
}

int64_t mw_entrants_count_colors(const MwStage *stage, MwColorSet colors, bool drawn) {
  return count_added(stage, (Wanted){0, colors, drawn}, stage->cells);
}
