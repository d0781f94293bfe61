/* What is built into a board. */
#include "render/easel.h"

void mw_easel_draw_underlay(const MwEasel *easel) {}

void mw_easel_draw_overlay(const MwEasel *easel) {}

void mw_painter_draw_fixture_icon(MwPainter *painter, cairo_t *cr, MwFixture fixture, int x, int y,
                                  int size) {
  mw_painter_draw_icon(painter, cr, &mw_built_ins, mw_item(MW_NOTHING), x, y, size);
}

void mw_painter_draw_guides(MwPainter *painter, cairo_t *cr, const MwViewport *viewport,
                            const MwLayout *layout) {}
