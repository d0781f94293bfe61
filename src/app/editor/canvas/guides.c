#include "app/editor/canvas/guides.h"

#include "render/art/board.h"
#include "render/art/outline.h"

#define AXIS_INK 0xffd84dff
#define SELECTION_INK 0xffffffff
#define SELECTION_WASH 0x78b4ff2c
#define BETWEEN_DASHES 0x14142be0

/* In cells. */
#define HUB_RADIUS 0.3

/* The path is in cells, and the width in pixels. */
static void dash(cairo_t *cr, const MwViewport *viewport, MwInk ink, double width) {
  const double pixel = 1.0 / viewport->cell_size, dashes[] = {6 * pixel, 4 * pixel};
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width(cr, width * pixel);
  mw_set_ink(cr, BETWEEN_DASHES);
  cairo_stroke_preserve(cr);
  cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
  mw_set_ink(cr, ink);
  cairo_stroke(cr);
}

/* A ring with a spoke for each image. */
static void path_hub(cairo_t *cr, double x, double y, int spokes) {
  cairo_arc(cr, x, y, HUB_RADIUS, 0, 2 * G_PI);
  for (int i = 0; i < spokes; i++) {
    double angle = G_PI / 4 + 2 * G_PI * i / spokes;
    cairo_move_to(cr, x + HUB_RADIUS * cos(angle), y + HUB_RADIUS * sin(angle));
    cairo_rel_line_to(cr, cos(angle), sin(angle));
  }
}

void mw_draw_axes(cairo_t *cr, const MwViewport *viewport, MwSymmetry symmetry) {
  double x = viewport->cols / 2.0, y = viewport->rows / 2.0;
  mw_begin_in_cells(cr, viewport);
  if (symmetry == MW_SYMMETRY_LEFT_RIGHT || symmetry == MW_SYMMETRY_BOTH) {
    cairo_move_to(cr, x, -MW_BOARD_MARGIN);
    cairo_line_to(cr, x, viewport->rows + MW_BOARD_MARGIN);
  }
  if (symmetry == MW_SYMMETRY_TOP_BOTTOM || symmetry == MW_SYMMETRY_BOTH) {
    cairo_move_to(cr, -MW_BOARD_MARGIN, y);
    cairo_line_to(cr, viewport->cols + MW_BOARD_MARGIN, y);
  }
  if (symmetry == MW_SYMMETRY_HALF_TURN || symmetry == MW_SYMMETRY_QUARTER_TURN)
    path_hub(cr, x, y, symmetry == MW_SYMMETRY_QUARTER_TURN && x == y ? 4 : 2);
  dash(cr, viewport, AXIS_INK, 2);
  mw_end_in_cells(cr);
}

void mw_draw_selection(cairo_t *cr, const MwViewport *viewport, MwMask places, bool is_paste) {
  mw_begin_in_cells(cr, viewport);
  mw_path_outline(cr, places, 0);
  mw_set_ink(cr, SELECTION_WASH);
  cairo_fill_preserve(cr);
  dash(cr, viewport, SELECTION_INK, is_paste ? 4 : 2);
  mw_end_in_cells(cr);
}
