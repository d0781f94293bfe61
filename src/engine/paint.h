/* Changing a layout as a designer would expect. */
#pragma once

#include "engine/layout.h"

/* What a new board has in a layer. */
static inline MwItem mw_blank_item(MwLayer layer) {
  return mw_item(layer == MW_LAYER_CONTENT ? MW_PIECE : MW_NOTHING);
}

/* A hole takes all else in its cell with it, and anything put on a hole brings a cell with it. A
 * cake is painted whole, from this corner or as near as fits, and painted over whole. */
void mw_layout_paint(MwLayout *layout, MwCell cell, MwLayer layer, MwItem item);

/* Turns a hole or a gap into a cell, for a fixture to go on. */
void mw_layout_make_cell(MwLayout *layout, MwCell cell);
