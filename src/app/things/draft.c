#include "app/things/draft.h"

MwThings mw_draft_table(const MwRecipe *recipe) {
  MwThings things = mw_built_ins;
  mw_things_add(&things, recipe);
  return things;
}

static int count_among(const MwItem *items, int count, MwThing thing) {
  int found = 0;
  for (int i = 0; i < count; i++)
    found += items[i].thing == thing;
  return found;
}

static int count_uses(const MwLayout *layout, MwThing thing) {
  const MwFixtures *fixtures = &layout->fixtures;
  int uses =
      count_among(layout->items[mw_thing(layout->things, thing)->layer], MW_MAX_CELLS, thing);
  for (int i = 0; i < fixtures->n_spawners; i++)
    uses += count_among(fixtures->spawners[i].items, fixtures->spawners[i].n_items, thing);
  for (int i = 0; i < fixtures->n_scripts; i++)
    uses += count_among(fixtures->scripts[i].items, fixtures->scripts[i].length, thing);
  return uses;
}

guint mw_draft_count_erasures(const MwPack *pack, MwThing thing, const MwRecipe *recipe) {
  MwMapping mapping = mw_mapping_in_place(mw_things_with_changed(pack->things, thing, recipe));
  guint count = 0;
  for (guint i = 0; i < pack->entries->len; i++) {
    MwLevel level = mw_pack_entry(pack, i)->level;
    int uses = count_uses(&level.layout, thing);
    mw_map_level(&mapping, &level);
    count += count_uses(&level.layout, thing) < uses;
  }
  return count;
}
