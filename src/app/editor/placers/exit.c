/* Sets exits, or clears them if the stroke begins on one. */
#include "app/editor/placers/placers.h"

#include <glib/gi18n.h>

static void toggle(MwStroke *stroke) {
  mw_stroke_revert(stroke);
  MwMask *exits = &stroke->layout.fixtures.exits;
  if (mw_mask_has(exits, stroke->first))
    *exits = mw_mask_minus(*exits, stroke->passed);
  else
    *exits = mw_mask_or(*exits, mw_stroke_claim_cells(stroke));
}

static void cover(MwStroke *stroke, MwMask places) {
  MwMask *exits = &stroke->layout.fixtures.exits;
  *exits = mw_mask_or(*exits, mw_mask_and(places, mw_layout_cells(&stroke->layout)));
}

const MwPlacer mw_exit_placer = {
    N_("Click or drag to set exits, and again to clear them."),
    .update = toggle,
    .cover = cover,
    .takes_jutting_parts = true,
};
