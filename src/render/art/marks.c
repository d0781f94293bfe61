#include "render/art/marks.h"

#include "render/art/outline.h"

#include <math.h>

typedef struct {
  double wash; /* the opacity of the fill */
  double width;
  MwInk ink;
  bool glows;
  bool is_dashed, is_crossed; /* which tell a warning and an error from the rest without color */
} Style;

static const Style styles[] = {
    [MW_MARK_HOVER] = {0.16, 0.04, 0x78b4ffff},
    [MW_MARK_SELECTED] = {0.14, 0.055, 0xffffffff, .glows = true},
    [MW_MARK_HINT] = {0.12, 0.05, 0xffe066ff, .glows = true},
    [MW_MARK_FAULT] = {0.08, 0.045, 0xff4545ff, .is_crossed = true},
    [MW_MARK_WARNING] = {0.24, 0.055, 0xffb020ff, .is_dashed = true},
    [MW_MARK_ERROR] = {0.28, 0.07, 0xff4545ff, .is_crossed = true},
};

static Style style_of(MwMark mark, const MwScheme *scheme) {
  Style style = styles[mark];
  style.width *= sqrt(scheme->emphasis);
  return style;
}

static void draw_cross(cairo_t *cr, MwPoint center, double arm, MwInk ink, double width) {
  for (int lean = -1; lean <= 1; lean += 2) {
    mw_path_line(cr,
                 (MwPoint[]){{center.x + lean * arm, center.y - arm},
                             {center.x - lean * arm, center.y + arm}},
                 2);
    mw_stroke(cr, ink, width);
  }
}

/* Only a small cross: anything with an outline reads as a tile. */
static void draw_grid(cairo_t *cr, MwMask cells, const MwScheme *scheme) {
  MwInk ink = mw_mix(scheme->paper, scheme->text, 0.22 * scheme->emphasis);
  MW_FOR_EACH_CELL(cell, cells)
    draw_cross(cr, mw_cell_center(cell), 0.07, ink, 0.03);
}

static void highlight_path(cairo_t *cr, const Style *style) {
  mw_fill(cr, mw_fade(style->ink, style->wash));
  if (style->glows)
    mw_halo(cr, mw_fade(style->ink, 0.55), 0.12);
  else
    mw_stroke(cr, mw_fade(MW_INK_SHADOW, 0.35), style->width + 0.03);
  const double dashes[] = {0.12, 0.08 + style->width};
  cairo_set_dash(cr, dashes, style->is_dashed ? G_N_ELEMENTS(dashes) : 0, 0);
  mw_stroke(cr, style->ink, style->width);
  cairo_set_dash(cr, NULL, 0, 0);
}

/* The sign of an error, in the top left corners of the marked area. */
static void draw_error_signs(cairo_t *cr, MwMask cells) {
  const double radius = 0.18;
  MW_FOR_EACH_CELL(cell, cells) {
    int row = mw_row(cell), col = mw_col(cell);
    if ((row > 0 && mw_mask_has(&cells, mw_cell(row - 1, col))) ||
        (col > 0 && mw_mask_has(&cells, mw_cell(row, col - 1))))
      continue;
    MwPoint center = {col + radius, row + radius};
    mw_path_circle(cr, center, radius);
    mw_fill(cr, 0xc01c28ff);
    mw_stroke(cr, MW_INK_WHITE, 0.02);
    draw_cross(cr, center, radius * 0.36, MW_INK_WHITE, 0.04);
  }
}

void mw_draw_mark(cairo_t *cr, MwMask cells, MwMark mark, const MwScheme *scheme) {
  if (mark == MW_MARK_GRID) {
    draw_grid(cr, cells, scheme);
    return;
  }
  Style style = style_of(mark, scheme);
  mw_path_outline(cr, cells, -style.width / 2);
  highlight_path(cr, &style);
  if (style.is_crossed)
    draw_error_signs(cr, cells);
}

void mw_draw_edge_mark(cairo_t *cr, MwCell a, MwCell b, MwMark mark, const MwScheme *scheme) {
  const double length = 1.02, width = 0.22;
  bool upright = mw_row(a) == mw_row(b);
  Style style = style_of(mark, scheme);
  style.wash *= 3;
  mw_path_box(cr, mw_between(mw_cell_center(a), mw_cell_center(b), 0.5), upright ? width : length,
              upright ? length : width, width / 2);
  highlight_path(cr, &style);
}
