#include "pack/things/mapping.h"

#include "engine/cakes.h"
#include "engine/paint.h"

MwMapping mw_mapping_in_place(const MwThings *to) {
  MwMapping mapping = {to};
  MW_FOR_EACH_THING(thing, to)
    mapping.rows[thing] = thing;
  return mapping;
}

MwMapping mw_mapping_by_name(const MwThings *from, const MwThings *to) {
  MwMapping mapping = mw_mapping_in_place(to);
  MW_FOR_EACH_OWN_THING(thing, from)
    mapping.rows[thing] = mw_things_find_own(to, mw_thing(from, thing)->name);
  return mapping;
}

static MwItem map_item(const MwMapping *mapping, MwItem item) {
  if (!mw_thing_is_own(item.thing))
    return item;
  MwThing thing = mapping->rows[item.thing];
  return mw_layered(thing, MIN(item.layers, mw_thing(mapping->things, thing)->max_layers));
}

static void map_cell(const MwMapping *mapping, MwLayout *layout, MwCell cell) {
  MwItem lifted[MW_N_LAYERS] = {{0}};
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++) {
    if (!mw_thing_is_own(layout->items[layer][cell].thing))
      continue;
    MwItem item = map_item(mapping, layout->items[layer][cell]);
    gboolean stays =
        item.thing != MW_NOTHING && mw_thing(mapping->things, item.thing)->layer == layer;
    layout->items[layer][cell] = stays ? item : mw_blank_item(layer);
    if (!stays)
      lifted[layer] = item;
  }
  for (int i = 0; i < MW_N_LAYERS; i++) {
    MwLayer layer = mw_thing(mapping->things, lifted[i].thing)->layer;
    if (lifted[i].thing != MW_NOTHING &&
        mw_item_equal(layout->items[layer][cell], mw_blank_item(layer)))
      layout->items[layer][cell] = lifted[i];
  }
}

/* Returns how many are left, and leaves zeros behind them. */
static int map_list(const MwMapping *mapping, MwItem *items, int count) {
  int kept = 0;
  for (int i = 0; i < count; i++) {
    MwItem item = map_item(mapping, items[i]);
    items[i] = mw_item(MW_NOTHING);
    if (item.thing != MW_NOTHING &&
        mw_thing(mapping->things, item.thing)->layer == MW_LAYER_CONTENT)
      items[kept++] = item;
  }
  return kept;
}

/* A spawner with nothing left to add still refills its cells, so it stays. */
static void map_fixtures(const MwMapping *mapping, MwFixtures *fixtures) {
  for (int i = 0; i < fixtures->n_spawners; i++) {
    MwSpawner *spawner = &fixtures->spawners[i];
    spawner->n_items = map_list(mapping, spawner->items, spawner->n_items);
  }
  MwMask emptied = MW_NO_CELLS;
  for (int i = 0; i < fixtures->n_scripts; i++) {
    MwScriptedRefill *script = &fixtures->scripts[i];
    int length = map_list(mapping, script->items, script->length);
    mw_mask_set(&emptied, script->cell, length == 0 && script->length > 0);
    script->length = length;
  }
  mw_fixtures_remove(fixtures, MW_FIXTURE_SCRIPT, emptied);
}

/* Half a cake that the designer left is theirs to mend. */
static void erase_new_leftovers(const MwMapping *mapping, const MwThings *old, MwLayout *layout) {
  MW_FOR_EACH_OWN_THING(thing, old) {
    MwThing row = mapping->rows[thing];
    if (mw_thing_is(old, thing, MW_LARGE) || !mw_thing_is(layout->things, row, MW_LARGE))
      continue;
    MW_FOR_EACH_CELL(
        cell, mw_mask_and(mw_cakes_find(layout).leftovers, mw_layout_find_family(layout, row)))
      layout->items[MW_LAYER_CONTENT][cell] = mw_blank_item(MW_LAYER_CONTENT);
  }
}

gboolean mw_map_goal(const MwMapping *mapping, MwGoal *goal) {
  if (!mw_thing_is_own(goal->family))
    return TRUE;
  goal->family = mapping->rows[goal->family];
  return goal->family != MW_NOTHING;
}

static void map_goals(const MwMapping *mapping, MwLevel *level) {
  int count = level->n_goals;
  level->n_goals = 0;
  for (int i = 0; i < count; i++) {
    MwGoal goal = level->goals[i];
    if (mw_map_goal(mapping, &goal))
      level->goals[level->n_goals++] = goal;
  }
}

void mw_map_level(const MwMapping *mapping, MwLevel *level) {
  MwLayout *layout = &level->layout;
  const MwThings *old = layout->things;
  layout->things = mapping->things;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    map_cell(mapping, layout, cell);
  erase_new_leftovers(mapping, old, layout);
  map_fixtures(mapping, &layout->fixtures);
  map_goals(mapping, level);
}

static gboolean lists(const MwItem *items, int count, MwThing thing) {
  for (int i = 0; i < count; i++)
    if (items[i].thing == thing)
      return TRUE;
  return FALSE;
}

gboolean mw_level_uses(const MwLevel *level, MwThing thing) {
  const MwLayout *layout = &level->layout;
  const MwFixtures *fixtures = &layout->fixtures;
  const MwItem *items = layout->items[mw_thing(layout->things, thing)->layer];
  gboolean used = mw_thing_is(layout->things, thing, MW_RECTANGLE) && fixtures->n_treasures > 0;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    used |= items[cell].thing == thing;
  for (int i = 0; i < level->n_goals; i++)
    used |= level->goals[i].kind != MW_GOAL_SCORE && level->goals[i].family == thing;
  for (int i = 0; i < fixtures->n_spawners; i++)
    used |= lists(fixtures->spawners[i].items, fixtures->spawners[i].n_items, thing);
  for (int i = 0; i < fixtures->n_scripts; i++)
    used |= lists(fixtures->scripts[i].items, fixtures->scripts[i].length, thing);
  return used;
}
