/* Paints each cell that the pointer passes. */
#include "app/editor/placers/placers.h"
#include "engine/paint.h"

#include <glib/gi18n.h>

void mw_cover_with_item(MwStroke *stroke, MwMask places) {
  MwItem item = stroke->swatch.item;
  MwLayer layer = mw_thing(stroke->layout.things, item.thing)->layer;
  MW_FOR_EACH_CELL(cell, places)
    mw_layout_paint(&stroke->layout, cell, layer, item);
}

static void paint(MwStroke *stroke) {
  if (stroke->fresh)
    mw_cover_with_item(stroke, mw_mask_of(stroke->cell));
}

const MwPlacer mw_item_placer = {
    N_("Click or drag to paint. With Shift, erase only this kind."),
    .update = paint,
    .cover = mw_cover_with_item,
    .previews_item = true,
};
