#include "engine/conveyors.h"

#include "engine/cycles.h"

static bool is_conveyor(const MwLayout *layout, MwCell cell) {
  return mw_layout_is_cell(layout, cell) && mw_mask_has(&layout->fixtures.conveyors, cell);
}

/* The first cell of the line from edge to edge that ends here, or MW_NO_CELL. */
static MwCell find_wrap(const MwLayout *layout, MwCell last) {
  const uint8_t *directions = layout->fixtures.conveyor_directions;
  MwDirection back = mw_opposite(directions[last]);
  MwCell first = MW_NO_CELL, cell = mw_cell_step(last, back);
  for (; is_conveyor(layout, cell) && directions[cell] == directions[last];
       cell = mw_cell_step(cell, back))
    first = cell;
  return mw_layout_is_cell(layout, cell) ? MW_NO_CELL : first;
}

static MwCell find_next(const MwLayout *layout, MwCell cell) {
  MwCell ahead = mw_cell_step(cell, layout->fixtures.conveyor_directions[cell]);
  if (!mw_layout_is_cell(layout, ahead))
    return find_wrap(layout, cell);
  return is_conveyor(layout, ahead) ? ahead : MW_NO_CELL;
}

void mw_conveyors_compile(MwConveyors *conveyors, const MwLayout *layout) {
  MwMask cells = mw_mask_and(layout->fixtures.conveyors, mw_layout_cells(layout));
  conveyors->wrapping = MW_NO_CELLS;
  for (MwCell cell = 0; cell < MW_MAX_CELLS; cell++)
    conveyors->next[cell] = MW_NO_CELL;
  MW_FOR_EACH_CELL(cell, cells) {
    MwCell next = find_next(layout, cell);
    MwCell ahead = mw_cell_step(cell, layout->fixtures.conveyor_directions[cell]);
    conveyors->next[cell] = (int16_t)next;
    mw_mask_set(&conveyors->wrapping, cell, next != MW_NO_CELL && next != ahead);
  }
  conveyors->looped = mw_cycles_find(conveyors->next, cells);
  conveyors->broken = mw_mask_minus(cells, conveyors->looped);
}

MwMask mw_conveyors_loop(const MwConveyors *conveyors, MwCell cell) {
  return mw_cycles_follow(conveyors->next, cell);
}
