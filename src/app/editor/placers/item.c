/* Paints each cell that the pointer passes. */
#include "app/editor/placers/placers.h"
#include "engine/paint.h"

#include <glib/gi18n.h>

static void paint(MwStroke *stroke) {
  MwItem item = stroke->swatch.item;
  MwLayer layer = mw_thing(stroke->layout.things, item.thing)->layer;
  if (stroke->fresh)
    mw_layout_paint(&stroke->layout, stroke->cell, layer, item);
}

const MwPlacer mw_item_placer = {
    N_("Click or drag to paint. With Shift, remove only this."),
    .update = paint,
    .previews_item = true,
};
