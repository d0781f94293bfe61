/* Fills the area of cells that are alike, or the selection from within. */
#include "app/editor/placers/placers.h"
#include "app/editor/tools/stroking.h"
#include "pack/reshape/shapes.h"

#include <glib/gi18n.h>

static MwMask places(const MwStroke *stroke) {
  const MwLayout *layout = &stroke->before;
  if (mw_mask_has(&stroke->manner.selection, stroke->first))
    return stroke->manner.selection;
  /* A wall goes around things, so it is they that must be alike. */
  MwParts part = stroke->placer == &mw_wall_placer ? MW_LAYER_PART(MW_LAYER_CONTENT)
                                                   : mw_swatch_part(layout->things, stroke->swatch);
  return mw_shape_flood(layout, stroke->first, part);
}

static MwCover *cover_of(const MwPlacer *placer) {
  return placer->cover;
}

static const char *hint(const MwPlacer *placer) {
  if (placer == &mw_wall_placer)
    return N_("Click to put a wall around an area of like cells, or around the selection.");
  if (placer == &mw_treasure_placer)
    return N_("Click to bury the largest treasure that fits an area, or the selection.");
  if (placer == &mw_flow_placer || placer == &mw_conveyor_placer)
    return N_("Press on an area or the selection, and drag the way that it should all point.");
  return placer->cover ? N_("Click to fill an area of like cells, or the selection. With Shift, "
                            "erase only this kind.")
                       : placer->hint;
}

const MwTool mw_bucket = {"fill",           &mw_stroking,        hint, .places_hand = true,
                          .places = places, .cover_of = cover_of};
