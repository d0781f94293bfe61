/* Makes the cells that are passed one spawner: a new one, or the one that was pressed. */
#include "app/editor/placers/placers.h"

#include <glib/gi18n.h>

static bool began_on_one(const MwStroke *stroke) {
  return mw_fixtures_spawner_at(&stroke->before.fixtures, stroke->first) >= 0;
}

static void spawn_in(MwStroke *stroke, MwMask cells) {
  MwSpawner usual = {cells, {mw_item(MW_INGREDIENT)}, .n_items = 1, .chance = 10};
  stroke->marked = cells;
  if (began_on_one(stroke)) {
    mw_spawner_extend(&stroke->layout.fixtures, stroke->first, cells);
  } else if (mw_mask_any(cells) && !mw_fixtures_add_spawner(&stroke->layout.fixtures, &usual)) {
    mw_stroke_revert(stroke);
    stroke->complaint = N_("This level has as many spawners as it can hold. Drag from one to "
                           "extend it.");
  }
}

static void spread(MwStroke *stroke) {
  mw_stroke_revert(stroke);
  spawn_in(stroke, mw_stroke_claim_cells(stroke));
}

static void edit(MwStroke *stroke) {
  bool extended = began_on_one(stroke) && !mw_stroke_is_click(stroke);
  if (!extended && !stroke->complaint && mw_mask_any(stroke->marked))
    mw_stroke_open_form(stroke, MW_FORM_SPAWNER, mw_mask_first(&stroke->marked));
}

static void cover(MwStroke *stroke, MwMask places) {
  spawn_in(stroke, mw_mask_and(places, mw_layout_cells(&stroke->layout)));
  edit(stroke);
}

const MwPlacer mw_spawner_placer = {
    N_("Click or drag over cells. Click a spawner to edit it, or drag from it to extend it."),
    .update = spread,
    .end = edit,
    .cover = cover,
    .takes_jutting_parts = true,
};
