#include "engine/cakes.h"

static bool is_whole(const MwLayout *layout, MwCell corner, MwMask unclaimed) {
  int alike = 0;
  MW_FOR_EACH_CELL(cell, mw_mask_and(mw_mask_rectangle(corner, 2, 2), unclaimed))
    alike += mw_item_equal(mw_layout_content(layout, cell), mw_layout_content(layout, corner));
  return alike == 4;
}

MwCakes mw_cakes_find(const MwLayout *layout) {
  MwCakes cakes = {MW_NO_CELLS, MW_NO_CELLS};
  for (MwMask rest = mw_layout_find_traits(layout, MW_LARGE); mw_mask_any(rest);) {
    MwCell first = mw_mask_first_read(rest);
    mw_mask_add(is_whole(layout, first, rest) ? &cakes.corners : &cakes.leftovers, first);
    rest = mw_mask_minus(rest, mw_cakes_cells(&cakes, first));
  }
  return cakes;
}

MwMask mw_cakes_cells(const MwCakes *cakes, MwCell cell) {
  MwMask own = mw_mask_of(cell), column = mw_mask_or(own, mw_mask_up(own));
  MwMask corner = mw_mask_and(cakes->corners, mw_mask_or(column, mw_mask_left(column)));
  return mw_mask_any(corner) ? mw_mask_rectangle(mw_mask_first(&corner), 2, 2) : own;
}
