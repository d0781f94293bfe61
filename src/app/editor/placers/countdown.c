/* Paints as any item does, but a click on a countdown edits it. */
#include "app/editor/placers/placers.h"
#include "engine/paint.h"

#include <glib/gi18n.h>

static bool is_click_on_one(const MwStroke *stroke) {
  return mw_stroke_is_click(stroke) &&
         mw_layout_content(&stroke->before, stroke->first).thing == stroke->swatch.item.thing;
}

static void paint(MwStroke *stroke) {
  if (!stroke->fresh || is_click_on_one(stroke))
    return;
  /* The first cell may have waited to see whether this is a drag. */
  mw_layout_paint(&stroke->layout, stroke->first, MW_LAYER_CONTENT, stroke->swatch.item);
  mw_layout_paint(&stroke->layout, stroke->cell, MW_LAYER_CONTENT, stroke->swatch.item);
}

static void edit(MwStroke *stroke) {
  if (is_click_on_one(stroke))
    mw_stroke_open_form(stroke, MW_FORM_COUNTDOWN, stroke->first);
}

const MwPlacer mw_countdown_placer = {
    N_("Click or drag to paint. Click a placed countdown to set its moves."),
    .update = paint,
    .end = edit,
    .cover = mw_cover_with_item,
    .previews_item = true,
};
