#include "engine/layout.h"

#include <string.h>

void mw_layout_init(MwLayout *layout, int rows, int cols) {
  memset(layout, 0, sizeof *layout);
  layout->rows = rows;
  layout->cols = cols;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    layout->items[MW_LAYER_CONTENT][cell] = mw_item(MW_PIECE);
}

void mw_layout_resize(MwLayout *layout, int rows, int cols) {
  MwLayout old = *layout;
  mw_layout_init(layout, rows, cols);
  MW_FOR_EACH_IN_LAYOUT(cell, layout) {
    if (!mw_layout_contains(&old, cell))
      continue;
    for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
      layout->items[layer][cell] = old.items[layer][cell];
  }
}

void mw_layout_paint(MwLayout *layout, MwCell cell, MwLayer layer, MwItem item) {
  if (mw_thing_is(item.thing, MW_NOT_A_CELL)) {
    layout->items[MW_LAYER_FLOOR][cell] = mw_item(MW_NOTHING);
    layout->items[MW_LAYER_COVER][cell] = mw_item(MW_NOTHING);
  } else if (item.thing != MW_NOTHING && !mw_layout_is_cell(layout, cell)) {
    layout->items[MW_LAYER_CONTENT][cell] = mw_item(MW_PIECE);
  }
  layout->items[layer][cell] = item;
}

static MwItem blank_of(MwLayer layer) {
  return mw_item(layer == MW_LAYER_CONTENT ? MW_PIECE : MW_NOTHING);
}

MwLayer mw_layout_top_layer(const MwLayout *layout, MwCell cell) {
  for (int layer = MW_N_LAYERS - 1; layer >= 0; layer--)
    if (!mw_item_equal(layout->items[layer][cell], blank_of(layer)))
      return layer;
  return MW_LAYER_CONTENT;
}

void mw_layout_erase(MwLayout *layout, MwCell cell) {
  MwLayer layer = mw_layout_top_layer(layout, cell);
  layout->items[layer][cell] = blank_of(layer);
}

bool mw_layout_equal(const MwLayout *a, const MwLayout *b) {
  return a->rows == b->rows && a->cols == b->cols &&
         memcmp(a->items, b->items, sizeof a->items) == 0;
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
    if (mw_thing_is(mw_layout_content(layout, cell).thing, traits))
      mw_mask_add(&found, cell);
  return found;
}

MwMask mw_layout_find_family(const MwLayout *layout, MwThing family) {
  const MwItem *items = layout->items[mw_things[family].layer];
  MwMask found = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, mw_layout_cells(layout))
    if (mw_things[items[cell].thing].family == family)
      mw_mask_add(&found, cell);
  return found;
}

MwMask mw_layout_find_layer(const MwLayout *layout, MwLayer layer) {
  MwMask found = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, mw_layout_cells(layout))
    if (layout->items[layer][cell].thing != MW_NOTHING)
      mw_mask_add(&found, cell);
  return found;
}
