#include "app/editor/overlay.h"

#define PREVIEW_OPACITY 0.65

static MwLayer preview_layer(const MwOverlay *overlay, const MwLayout *layout) {
  return mw_thing(layout->things, overlay->preview.thing)->layer;
}

static gboolean shows_preview(const MwOverlay *overlay, const MwLayout *layout) {
  MW_FOR_EACH_CELL(cell, overlay->has_preview ? overlay->aimed : MW_NO_CELLS)
    if (!mw_item_equal(layout->items[preview_layer(overlay, layout)][cell], overlay->preview))
      return TRUE;
  return FALSE;
}

/* The layout without what the preview would replace, so that the two do not show through each
 * other. A cake stays, since the rest of it would be drawn as broken. */
static MwLayout layout_under_preview(const MwOverlay *overlay, const MwLayout *layout) {
  MwLayout under = *layout;
  MwItem *items = under.items[preview_layer(overlay, layout)];
  MW_FOR_EACH_CELL(cell, shows_preview(overlay, layout) ? overlay->aimed : MW_NO_CELLS)
    if (!mw_thing_is(layout->things, items[cell].thing, MW_NOT_A_CELL | MW_LARGE))
      items[cell] = mw_item(MW_NOTHING);
  return under;
}

static void draw_preview(const MwOverlay *overlay, MwPainter *painter, cairo_t *cr,
                         const MwViewport *viewport, const MwThings *things) {
  MwCell corner = mw_mask_first(&overlay->aimed);
  int size = viewport->cell_size * mw_mask_count(mw_mask_top_row(overlay->aimed));
  int x = viewport->x + mw_col(corner) * viewport->cell_size;
  int y = viewport->y + mw_row(corner) * viewport->cell_size;
  cairo_save(cr);
  cairo_rectangle(cr, x, y, size, size);
  cairo_clip(cr);
  cairo_push_group(cr);
  if (overlay->preview.thing == MW_HOLE) {
    gdk_cairo_set_source_rgba(cr, &overlay->background);
    cairo_paint(cr);
  }
  mw_painter_draw_icon(painter, cr, things, overlay->preview, x, y, size);
  cairo_pop_group_to_source(cr);
  cairo_paint_with_alpha(cr, PREVIEW_OPACITY);
  cairo_restore(cr);
}

void mw_overlay_draw_board(const MwOverlay *overlay, MwPainter *painter, cairo_t *cr,
                           const MwViewport *viewport, const MwLayout *layout) {
  MwMask problem = mw_mask_and(mw_layout_places(layout), overlay->problem);
  MwLayout under = layout_under_preview(overlay, layout);
  mw_painter_draw_layout(painter, cr, viewport, &under);
  mw_painter_draw_mark(painter, cr, viewport, mw_layout_holes(layout), MW_MARK_GRID);
  mw_painter_draw_guides(painter, cr, viewport, layout);
  mw_painter_draw_mark(painter, cr, viewport, problem, overlay->problem_mark);
  mw_painter_draw_mark(painter, cr, viewport, overlay->selected, MW_MARK_SELECTED);
  if (shows_preview(overlay, layout))
    draw_preview(overlay, painter, cr, viewport, layout->things);
  mw_painter_draw_mark(painter, cr, viewport, overlay->aimed, MW_MARK_HOVER);
  if (mw_edge_exists(overlay->edge))
    mw_painter_draw_edge_mark(painter, cr, viewport, overlay->edge.a, overlay->edge.b,
                              MW_MARK_HOVER);
}
