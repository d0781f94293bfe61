/* Drags out a rectangle. */
#include "app/editor/placers/placers.h"
#include "engine/paint.h"

#include <glib/gi18n.h>

static MwTreasure spanning(MwCell a, MwCell b) {
  return (MwTreasure){mw_cell(MIN(mw_row(a), mw_row(b)), MIN(mw_col(a), mw_col(b))),
                      ABS(mw_row(a) - mw_row(b)) + 1, ABS(mw_col(a) - mw_col(b)) + 1};
}

static bool is_click_on_one(const MwStroke *stroke) {
  return mw_stroke_is_click(stroke) &&
         mw_fixtures_treasure_at(&stroke->before.fixtures, stroke->first) >= 0;
}

static void bury(MwStroke *stroke) {
  if (is_click_on_one(stroke))
    return;
  mw_stroke_revert(stroke);
  MwLayout *layout = &stroke->layout;
  MwTreasure treasure = spanning(stroke->first, mw_cell_nearest(layout, stroke->spot));
  stroke->marked = mw_treasure_places(treasure);
  if (!mw_fixtures_add_treasure(&layout->fixtures, treasure)) {
    stroke->complaint = N_("This level has as many treasures as it can hold");
    return;
  }
  /* Without jelly it would be collected before the first move. */
  MW_FOR_EACH_CELL(cell, stroke->marked)
    if (layout->items[MW_LAYER_FLOOR][cell].thing == MW_NOTHING)
      mw_layout_paint(layout, cell, MW_LAYER_FLOOR, mw_item(MW_JELLY));
}

static void dig_up(MwStroke *stroke) {
  if (is_click_on_one(stroke))
    mw_swatch_remove(stroke->swatch, &stroke->layout, stroke->first);
}

const MwPlacer mw_treasure_placer = {
    N_("Drag a rectangle; it brings its jelly. Click a treasure to remove it."),
    .update = bury,
    .end = dig_up,
};
