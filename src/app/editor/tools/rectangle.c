/* Covers all that lies between two corners. */
#include "app/editor/placers/placers.h"
#include "app/editor/tools/stroking.h"
#include "pack/reshape/shapes.h"

#include <glib/gi18n.h>

static MwMask places(const MwStroke *stroke) {
  return mw_shape_rectangle(stroke->first, mw_stroke_last(stroke));
}

static MwCover *cover_of(const MwPlacer *placer) {
  return placer->rectangle ? placer->rectangle : placer->cover;
}

static const char *hint(const MwPlacer *placer) {
  if (placer == &mw_wall_placer)
    return N_("Drag a rectangle to put a wall around it.");
  if (placer == &mw_conveyor_placer)
    return N_("Drag a rectangle for a loop around it, which sets off along the first row.");
  if (placer == &mw_flow_placer)
    return N_("Drag a rectangle. All of it falls the way that you mostly dragged.");
  if (placer == &mw_portal_placer)
    return N_("Drag from one row to another, for a portal in each column.");
  return cover_of(placer)
             ? N_("Drag from one corner to the other. With Shift, erase only this kind.")
             : placer->hint;
}

const MwTool mw_rectangle = {"rectangle",         &mw_stroking,  hint,
                             .places_hand = true, .spans = true, .places = places,
                             .cover_of = cover_of};
