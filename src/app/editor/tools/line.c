/* Covers the straight way between two places. */
#include "app/editor/placers/placers.h"
#include "app/editor/tools/stroking.h"
#include "pack/reshape/shapes.h"

#include <glib/gi18n.h>

static MwMask places(const MwStroke *stroke) {
  return mw_shape_line(stroke->first, mw_stroke_last(stroke));
}

static MwCover *cover_of(const MwPlacer *placer) {
  return placer->line ? placer->line : placer->cover;
}

static const char *hint(const MwPlacer *placer) {
  if (placer == &mw_wall_placer)
    return N_("Drag across or down, for a wall along the nearest line between cells.");
  return cover_of(placer) ? N_("Drag from one end to the other. With Shift, erase only this kind.")
                          : placer->hint;
}

const MwTool mw_line = {
    "line",           &mw_stroking,        hint, .places_hand = true, .spans = true,
    .places = places, .cover_of = cover_of};
