#include "pack/reshape/parts.h"

#include "engine/cakes.h"
#include "engine/paint.h"

#include <string.h>

MwParts mw_thing_part(const MwThings *things, MwThing thing) {
  return mw_thing_is(things, thing, MW_RECTANGLE) ? MW_TREASURE_PART
                                                  : MW_LAYER_PART(mw_thing(things, thing)->layer);
}

static MwMask find_items(const MwLayout *layout, MwLayer layer) {
  MwMask found = MW_NO_CELLS;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    mw_mask_set(&found, cell, !mw_item_equal(layout->items[layer][cell], mw_blank_item(layer)));
  return found;
}

MwMask mw_parts_find(const MwLayout *layout, MwParts parts) {
  MwMask found = MW_NO_CELLS;
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    if (parts & MW_LAYER_PART(layer))
      found = mw_mask_or(found, find_items(layout, layer));
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if (parts & MW_FIXTURE_PART(fixture))
      found = mw_mask_or(found, mw_fixtures_find(&layout->fixtures, fixture));
  if (parts & MW_TREASURE_PART)
    found = mw_mask_or(found, mw_fixtures_find_treasures(&layout->fixtures));
  return found;
}

void mw_parts_clear(MwLayout *layout, MwParts parts, MwMask places) {
  places = mw_mask_and(places, mw_layout_places(layout));
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    if (parts & MW_LAYER_PART(layer))
      MW_FOR_EACH_CELL(cell, places)
        layout->items[layer][cell] = mw_blank_item(layer);
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if (parts & MW_FIXTURE_PART(fixture))
      mw_fixtures_remove(&layout->fixtures, fixture, places);
  if (parts & MW_TREASURE_PART)
    mw_fixtures_remove_treasures(&layout->fixtures, places);
}

MwMask mw_with_whole_cakes(const MwLayout *layout, MwMask places) {
  MwCakes cakes = mw_cakes_find(layout);
  MwMask whole = places;
  MW_FOR_EACH_CELL(cell, places)
    whole = mw_mask_or(whole, mw_cakes_cells(&cakes, cell));
  return whole;
}

MwMask mw_treasures_within(const MwLayout *layout, MwMask places) {
  MwMask found = MW_NO_CELLS;
  for (int i = 0; i < layout->fixtures.n_treasures; i++) {
    MwMask own = mw_treasure_places(layout->fixtures.treasures[i]);
    if (!mw_mask_any(mw_mask_minus(own, places)))
      found = mw_mask_or(found, own);
  }
  return found;
}

bool mw_spawners_alike(const MwSpawner *a, const MwSpawner *b) {
  return a->n_items == b->n_items && memcmp(a->items, b->items, sizeof a->items) == 0 &&
         a->chance == b->chance && a->interval == b->interval && a->total == b->total &&
         a->least == b->least && a->most == b->most;
}

void mw_spawner_extend(MwFixtures *fixtures, MwCell member, MwMask cells) {
  MwMask own = fixtures->spawners[mw_fixtures_spawner_at(fixtures, member)].cells;
  mw_fixtures_remove(fixtures, MW_FIXTURE_SPAWNER, mw_mask_minus(cells, own));
  fixtures->spawners[mw_fixtures_spawner_at(fixtures, member)].cells = mw_mask_or(own, cells);
}
