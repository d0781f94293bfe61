#include "engine/paint.h"

#include "engine/cakes.h"

/* Walls stay: they belong to the edges, and stop what falls through a hole. */
static void strip_cell(MwLayout *layout, MwCell cell) {
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    layout->items[layer][cell] = mw_item(MW_NOTHING);
  for (MwFixture fixture = 0; fixture < MW_N_FIXTURES; fixture++)
    if (fixture != MW_FIXTURE_WALL)
      mw_fixtures_remove(&layout->fixtures, fixture, mw_mask_of(cell));
  mw_fixtures_remove_treasures(&layout->fixtures, mw_mask_of(cell));
}

static int nearest_fit(int line, int size) {
  return line == size - 1 && line > 0 ? line - 1 : line;
}

static MwMask footprint(const MwLayout *layout, MwCell cell, MwItem item) {
  if (!mw_thing_is(layout->things, item.thing, MW_LARGE))
    return mw_mask_of(cell);
  MwCell corner =
      mw_cell(nearest_fit(mw_row(cell), layout->rows), nearest_fit(mw_col(cell), layout->cols));
  return mw_mask_and(mw_mask_rectangle(corner, 2, 2), mw_layout_places(layout));
}

static void paint_content(MwLayout *layout, MwMask cells, MwItem item) {
  MwItem *contents = layout->items[MW_LAYER_CONTENT];
  MwCakes cakes = mw_cakes_find(layout);
  MW_FOR_EACH_CELL(cell, cells)
    MW_FOR_EACH_CELL(part, mw_cakes_cells(&cakes, cell))
      contents[part] = mw_blank_item(MW_LAYER_CONTENT);
  MW_FOR_EACH_CELL(cell, cells) {
    if (mw_thing_is(layout->things, item.thing, MW_NOT_A_CELL))
      strip_cell(layout, cell);
    contents[cell] = item;
  }
}

void mw_layout_make_cell(MwLayout *layout, MwCell cell) {
  if (!mw_layout_is_cell(layout, cell))
    layout->items[MW_LAYER_CONTENT][cell] = mw_blank_item(MW_LAYER_CONTENT);
}

void mw_layout_paint(MwLayout *layout, MwCell cell, MwLayer layer, MwItem item) {
  if (layer == MW_LAYER_CONTENT) {
    paint_content(layout, footprint(layout, cell, item), item);
    return;
  }
  if (item.thing != MW_NOTHING)
    mw_layout_make_cell(layout, cell);
  layout->items[layer][cell] = item;
}
