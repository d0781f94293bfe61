#include "app/editor/swatch.h"

#include "engine/paint.h"

#include <glib.h>

/* Each from the top down. Walls come last since they are only beside a cell. */
static const MwFixture over_items[] = {MW_FIXTURE_SCRIPT, MW_FIXTURE_SPAWNER, MW_FIXTURE_PORTAL,
                                       MW_FIXTURE_EXIT};
static const MwFixture under_items[] = {MW_FIXTURE_CONVEYOR, MW_FIXTURE_FLOW, MW_FIXTURE_WALL};
G_STATIC_ASSERT(G_N_ELEMENTS(over_items) + G_N_ELEMENTS(under_items) == MW_N_FIXTURES);

static int list_fixtures(const MwLayout *layout, MwCell cell, const MwFixture *kinds, int n_kinds,
                         MwSwatch *list) {
  int count = 0;
  for (int i = 0; i < n_kinds; i++)
    if (mw_mask_meets(mw_fixtures_find(&layout->fixtures, kinds[i]), mw_mask_of(cell)))
      list[count++] = mw_fixture_swatch(kinds[i]);
  return count;
}

int mw_swatches_at(const MwLayout *layout, MwCell cell, MwSwatch pile[MW_MAX_PILE]) {
  int count = list_fixtures(layout, cell, over_items, G_N_ELEMENTS(over_items), pile);
  for (int layer = MW_N_LAYERS - 1; layer >= 0; layer--)
    if (!mw_item_equal(layout->items[layer][cell], mw_blank_item(layer)))
      pile[count++] = mw_item_swatch(layout->items[layer][cell]);
  if (mw_fixtures_treasure_at(&layout->fixtures, cell) >= 0)
    pile[count++] = mw_item_swatch(mw_item(MW_TREASURE));
  return count + list_fixtures(layout, cell, under_items, G_N_ELEMENTS(under_items), pile + count);
}

MwParts mw_swatch_part(const MwThings *things, MwSwatch swatch) {
  return swatch.is_fixture ? MW_FIXTURE_PART(swatch.fixture)
                           : mw_thing_part(things, swatch.item.thing);
}

MwStratum mw_swatch_stratum(const MwThings *things, MwSwatch swatch) {
  return swatch.is_fixture ? MW_STRATUM_FIXTURES : mw_stratum_of_thing(things, swatch.item.thing);
}

bool mw_find_top(const MwLayout *layout, MwCell cell, MwStrata hidden, MwSwatch *top) {
  MwSwatch pile[MW_MAX_PILE];
  int count = mw_swatches_at(layout, cell, pile), seen = 0;
  while (seen < count && (hidden & MW_STRATUM_BIT(mw_swatch_stratum(layout->things, pile[seen]))))
    seen++;
  if (count > 0)
    *top = pile[seen < count ? seen : 0];
  return count > 0;
}

bool mw_wall_is_seen_at(const MwLayout *layout, MwSpot spot, MwStrata hidden) {
  return !(hidden & MW_STRATUM_BIT(MW_STRATUM_FIXTURES)) &&
         mw_edge_exists(mw_wall_at(layout, spot));
}

MwSwatch mw_swatch_on_top(const MwLayout *layout, MwSpot spot, MwStrata hidden) {
  if (mw_wall_is_seen_at(layout, spot, hidden))
    return mw_fixture_swatch(MW_FIXTURE_WALL);
  MwSwatch top = mw_item_swatch(mw_blank_item(MW_LAYER_CONTENT));
  mw_find_top(layout, mw_cell_at(layout, spot), hidden, &top);
  return top;
}

void mw_swatch_remove(MwSwatch swatch, MwLayout *layout, MwCell cell) {
  const MwThingInfo *info = mw_thing(layout->things, swatch.item.thing);
  if (swatch.is_fixture)
    mw_fixtures_remove(&layout->fixtures, swatch.fixture, mw_mask_of(cell));
  else if (info->traits & MW_RECTANGLE)
    mw_fixtures_remove_treasures(&layout->fixtures, mw_mask_of(cell));
  else if (layout->items[info->layer][cell].thing == swatch.item.thing)
    mw_layout_paint(layout, cell, info->layer, mw_blank_item(info->layer));
}
