#include "pack/reshape/shapes.h"

#include <glib.h>

/* So many steps along a distance, to the nearest place. */
static int part_of(int distance, int step, int steps) {
  int length = (2 * ABS(distance) * step + steps) / (2 * steps);
  return distance < 0 ? -length : length;
}

MwMask mw_shape_line(MwCell from, MwCell to) {
  MwCell first = MIN(from, to), last = MAX(from, to);
  int rows = mw_row(last) - mw_row(first), cols = mw_col(last) - mw_col(first);
  int steps = MAX(ABS(rows), cols);
  MwMask line = mw_mask_of(first);
  for (int step = 1; step <= steps; step++)
    mw_mask_add(&line,
                mw_cell_offset(first, part_of(rows, step, steps), part_of(cols, step, steps)));
  return line;
}

MwMask mw_shape_rectangle(MwCell a, MwCell b) {
  MwBounds bounds = mw_mask_bounds(mw_mask_or(mw_mask_of(a), mw_mask_of(b)));
  return mw_mask_rectangle(bounds.corner, bounds.rows, bounds.cols);
}

static MwMask find_same_items(const MwLayout *layout, MwLayer layer, MwCell model) {
  MwMask same = MW_NO_CELLS;
  MW_FOR_EACH_IN_LAYOUT(cell, layout)
    mw_mask_set(&same, cell,
                mw_item_equal(layout->items[layer][cell], layout->items[layer][model]));
  return same;
}

static MwMask on_same_side(MwMask all, MwMask some, MwCell model) {
  return mw_mask_has(&some, model) ? mw_mask_and(all, some) : mw_mask_minus(all, some);
}

static MwMask find_alike(const MwLayout *layout, MwCell model, MwParts parts) {
  MwMask alike = on_same_side(mw_layout_places(layout), mw_layout_cells(layout), model);
  for (MwLayer layer = 0; layer < MW_N_LAYERS; layer++)
    if (parts & MW_LAYER_PART(layer))
      alike = mw_mask_and(alike, find_same_items(layout, layer, model));
  return on_same_side(alike, mw_parts_find(layout, parts), model);
}

MwMask mw_shape_flood(const MwLayout *layout, MwCell start, MwParts painted) {
  if (!mw_layout_contains(layout, start))
    return MW_NO_CELLS;
  MwMask alike = find_alike(layout, start, painted), region = MW_NO_CELLS;
  for (MwMask front = mw_mask_of(start); mw_mask_any(front);) {
    region = mw_mask_or(region, front);
    front = mw_mask_minus(mw_mask_and(mw_mask_neighbors(front), alike), region);
  }
  return region;
}

MwBounds mw_mask_bounds(MwMask places) {
  if (!mw_mask_any(places))
    return (MwBounds){0};
  MwRows rows = 0;
  for (int col = 0; col < MW_MAX_SIZE; col++)
    rows |= mw_mask_rows(&places, col);
  unsigned cols = mw_mask_columns(places);
  int top = g_bit_nth_lsf(rows, -1), left = g_bit_nth_lsf(cols, -1);
  return (MwBounds){mw_cell(top, left), g_bit_nth_msf(rows, -1) - top + 1,
                    g_bit_nth_msf(cols, -1) - left + 1};
}
