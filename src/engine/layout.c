#include "engine/layout.h"

#include "engine/cakes.h"

#include <string.h>

void mw_layout_init(MwLayout *layout, int rows, int cols) {
  memset(layout, 0, sizeof *layout);
  layout->things = &mw_built_ins;
  layout->rows = rows;
  layout->cols = cols;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    layout->items[MW_LAYER_CONTENT][cell] = mw_item(MW_PIECE);
}

static bool fixtures_equal(const MwFixtures *a, const MwFixtures *b) {
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a mask's vectors have no padding. */
  return memcmp(a, b, sizeof *a) == 0;
}

bool mw_layout_equal(const MwLayout *a, const MwLayout *b) {
  return a->things == b->things && a->rows == b->rows && a->cols == b->cols &&
         memcmp(a->items, b->items, sizeof a->items) == 0 &&
         fixtures_equal(&a->fixtures, &b->fixtures);
}

MwMask mw_layout_places(const MwLayout *layout) {
  return mw_mask_around(mw_cell(0, 0), layout->rows - 1, layout->cols - 1);
}

MwMask mw_layout_holes(const MwLayout *layout) {
  MwMask holes = MW_NO_CELLS;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (mw_layout_content(layout, cell).thing == MW_HOLE)
      mw_mask_add(&holes, cell);
  return holes;
}

MwMask mw_layout_cells(const MwLayout *layout) {
  MwMask cells = MW_NO_CELLS;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    if (mw_layout_is_cell(layout, cell))
      mw_mask_add(&cells, cell);
  return cells;
}

MwMask mw_layout_find_traits(const MwLayout *layout, unsigned traits) {
  MwMask found = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, mw_layout_cells(layout))
    if (mw_thing_is(layout->things, mw_layout_content(layout, cell).thing, traits))
      mw_mask_add(&found, cell);
  return found;
}

MwMask mw_layout_find_family(const MwLayout *layout, MwThing family) {
  if (mw_thing_is(layout->things, family, MW_RECTANGLE))
    return mw_mask_and(mw_fixtures_find_treasures(&layout->fixtures), mw_layout_cells(layout));
  const MwItem *items = layout->items[mw_thing(layout->things, family)->layer];
  MwMask found = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, mw_layout_cells(layout))
    if (mw_thing(layout->things, items[cell].thing)->family == family)
      mw_mask_add(&found, cell);
  return found;
}

int mw_layout_count(const MwLayout *layout, MwThing family) {
  if (mw_thing_is(layout->things, family, MW_RECTANGLE))
    return layout->fixtures.n_treasures;
  MwMask cells = mw_layout_find_family(layout, family);
  if (mw_thing_is(layout->things, family, MW_LARGE)) {
    MwCakes cakes = mw_cakes_find(layout);
    cells = mw_mask_and(cells, mw_mask_or(cakes.corners, cakes.leftovers));
  }
  return mw_mask_count(cells);
}

MwMask mw_layout_find_layer(const MwLayout *layout, MwLayer layer) {
  MwMask found = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, mw_layout_cells(layout))
    if (layout->items[layer][cell].thing != MW_NOTHING)
      mw_mask_add(&found, cell);
  return found;
}
