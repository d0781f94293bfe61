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

static void bury(MwStroke *stroke, MwTreasure treasure) {
  MwLayout *layout = &stroke->layout;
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

static void drag_out(MwStroke *stroke) {
  if (is_click_on_one(stroke))
    return;
  mw_stroke_revert(stroke);
  bury(stroke, spanning(stroke->first, mw_stroke_last(stroke)));
}

/* The largest that lies within the places and has the first cell. */
static void bury_within(MwStroke *stroke, MwMask places) {
  MwTreasure best = spanning(stroke->first, stroke->first);
  MW_FOR_EACH_CELL(a, mw_mask_and(places, mw_treasure_places(spanning(0, stroke->first))))
    MW_FOR_EACH_CELL(
        b, mw_mask_and(places, mw_mask_rectangle(stroke->first, MW_MAX_SIZE, MW_MAX_SIZE))) {
      MwTreasure treasure = spanning(a, b);
      if (treasure.rows * treasure.cols > best.rows * best.cols &&
          !mw_mask_any(mw_mask_minus(mw_treasure_places(treasure), places)))
        best = treasure;
    }
  bury(stroke, best);
}

static void dig_up(MwStroke *stroke) {
  if (is_click_on_one(stroke))
    mw_swatch_remove(stroke->swatch, &stroke->layout, stroke->first);
}

const MwPlacer mw_treasure_placer = {
    N_("Drag a rectangle; it brings its jelly. Click a treasure to remove it."),
    .update = drag_out,
    .end = dig_up,
    .cover = bury_within,
};
