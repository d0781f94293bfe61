#include "render/art/marks.h"

#include "render/art/outline.h"

typedef struct {
  double wash; /* the opacity of the fill */
  double width;
  MwInk ink;
  bool glows;
} Style;

static const Style styles[] = {
    [MW_MARK_HOVER] = {0.16, 0.04, 0x78b4ffff},
    [MW_MARK_SELECTED] = {0.14, 0.055, 0xffffffff, .glows = true},
    [MW_MARK_HINT] = {0.12, 0.05, 0xffe066ff, .glows = true},
    [MW_MARK_FAULT] = {0.08, 0.045, 0xff4545ff},
    [MW_MARK_WARNING] = {0.24, 0.055, 0xffb020ff},
    [MW_MARK_ERROR] = {0.28, 0.07, 0xff4545ff},
};

/* Only a small cross: anything with an outline reads as a tile. */
static void draw_grid(cairo_t *cr, MwMask cells, const MwScheme *scheme) {
  const double arm = 0.07;
  MW_FOR_EACH_CELL(cell, cells) {
    MwPoint center = mw_cell_center(cell);
    for (int lean = -1; lean <= 1; lean += 2) {
      mw_path_line(cr,
                   (MwPoint[]){{center.x + lean * arm, center.y - arm},
                               {center.x - lean * arm, center.y + arm}},
                   2);
      mw_stroke(cr, mw_mix(scheme->paper, scheme->text, 0.22), 0.03);
    }
  }
}

static void highlight_path(cairo_t *cr, const Style *style) {
  mw_fill(cr, mw_fade(style->ink, style->wash));
  if (style->glows)
    mw_halo(cr, mw_fade(style->ink, 0.55), 0.12);
  else
    mw_stroke(cr, mw_fade(MW_INK_SHADOW, 0.35), style->width + 0.03);
  mw_stroke(cr, style->ink, style->width);
}

void mw_draw_mark(cairo_t *cr, MwMask cells, MwMark mark, const MwScheme *scheme) {
  if (mark == MW_MARK_GRID) {
    draw_grid(cr, cells, scheme);
    return;
  }
  mw_path_outline(cr, cells, -styles[mark].width / 2);
  highlight_path(cr, &styles[mark]);
}

void mw_draw_edge_mark(cairo_t *cr, MwCell a, MwCell b, MwMark mark) {
  const double length = 1.02, width = 0.22;
  bool upright = mw_row(a) == mw_row(b);
  Style style = styles[mark];
  style.wash *= 3;
  mw_path_box(cr, mw_between(mw_cell_center(a), mw_cell_center(b), 0.5), upright ? width : length,
              upright ? length : width, width / 2);
  highlight_path(cr, &style);
}
