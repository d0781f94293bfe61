#include "render/tutorial-marks.h"

#include "render/art/brush.h"
#include "render/art/outline.h"

/* The arrow must leave both pieces in sight. */
#define ARROW_SCALE 0.58

#define NIGHT 0x0f0a29ffU
#define GOLD 0xffd64dffU

/* To units of a cell, from the middle of the edge, with the swap going to the right. */
static void begin_on_edge(cairo_t *cr, const MwViewport *viewport, MwEdge swap) {
  MwPoint from = mw_cell_center(swap.a), to = mw_cell_center(swap.b);
  MwPoint middle = mw_between(from, to, 0.5);
  mw_begin_in_cells(cr, viewport);
  cairo_translate(cr, middle.x, middle.y);
  cairo_rotate(cr, mw_direction(from, to));
}

static void path_frame(cairo_t *cr, MwEdge swap) {
  MwPoint from = mw_cell_center(swap.a), to = mw_cell_center(swap.b);
  mw_path_box(cr, mw_between(from, to, 0.5), 1 + fabs(to.x - from.x), 1 + fabs(to.y - from.y),
              0.26);
}

void mw_draw_spotlight(cairo_t *cr, const MwViewport *viewport, MwMask cells, MwMask lit,
                       double strength) {
  mw_begin_in_cells(cr, viewport);
  mw_path_outline(cr, mw_mask_minus(cells, lit), 0);
  mw_fill(cr, mw_fade(NIGHT, 0.38 * strength));
  mw_path_outline(cr, mw_mask_and(cells, lit), 0);
  mw_stroke(cr, mw_fade(MW_INK_WHITE, 0.8 * strength), 0.03);
  mw_end_in_cells(cr);
}

void mw_draw_swap_frame(cairo_t *cr, const MwViewport *viewport, MwEdge swap) {
  double width = MAX(2.0 / viewport->cell_size, 0.05);
  mw_begin_in_cells(cr, viewport);
  path_frame(cr, swap);
  mw_stroke(cr, mw_fade(GOLD, 0.3), 2.6 * width);
  mw_stroke(cr, GOLD, width);
  mw_end_in_cells(cr);
}

/* Bright on dark reads on any piece. */
static void fill_with_outline(cairo_t *cr, MwInk ink) {
  mw_stroke(cr, mw_fade(NIGHT, 0.9), 0.09);
  mw_fill(cr, ink);
}

void mw_draw_swap_arrow(cairo_t *cr, const MwViewport *viewport, MwEdge swap, double phase) {
  static const MwPolygon arrow = {7,
                                  {{-0.27, -0.07},
                                   {0.02, -0.07},
                                   {0.02, -0.2},
                                   {0.28, 0},
                                   {0.02, 0.2},
                                   {0.02, 0.07},
                                   {-0.27, 0.07}}};
  begin_on_edge(cr, viewport, swap);
  cairo_translate(cr, -0.08 * sin(2 * G_PI * phase), 0);
  cairo_scale(cr, ARROW_SCALE, ARROW_SCALE);
  mw_path_polygon(cr, &arrow, 0);
  fill_with_outline(cr, GOLD); /* a white arrow is a flow's */
  mw_end_in_cells(cr);
}

void mw_draw_swap_dot(cairo_t *cr, const MwViewport *viewport, MwEdge swap) {
  begin_on_edge(cr, viewport, swap);
  mw_path_circle(cr, MW_ORIGIN, 0.1);
  fill_with_outline(cr, MW_INK_WHITE);
  mw_end_in_cells(cr);
}
