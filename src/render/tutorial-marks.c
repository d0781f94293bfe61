#include "render/tutorial-marks.h"

#include "render/art/outline.h"
#include "render/point.h"

#include <glib.h>

/* How far, in cells, the floor of a board reaches past its cells. */
#define RIM 0.036

cairo_rectangle_int_t mw_swap_bounds(const MwViewport *viewport, MwEdge swap) {
  MwCell first = MIN(swap.a, swap.b);
  int size = viewport->cell_size;
  bool is_across = mw_row(swap.a) == mw_row(swap.b);
  return (cairo_rectangle_int_t){viewport->x + mw_col(first) * size,
                                 viewport->y + mw_row(first) * size, is_across ? 2 * size : size,
                                 is_across ? size : 2 * size};
}

static void trace_frame(cairo_t *cr, const MwViewport *viewport, MwEdge swap) {
  cairo_rectangle_int_t box = mw_swap_bounds(viewport, swap);
  double radius = 0.22 * viewport->cell_size;
  double left = box.x + radius, right = box.x + box.width - radius;
  double top = box.y + radius, bottom = box.y + box.height - radius;
  cairo_new_sub_path(cr);
  cairo_arc(cr, right, top, radius, -G_PI_2, 0);
  cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc(cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc(cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}

static void set_night(cairo_t *cr, double alpha) {
  cairo_set_source_rgba(cr, 0.06, 0.04, 0.16, alpha);
}

static void set_gold(cairo_t *cr, double alpha) {
  cairo_set_source_rgba(cr, 1, 0.84, 0.3, alpha);
}

static void enter_board(cairo_t *cr, const MwViewport *viewport) {
  cairo_translate(cr, viewport->x, viewport->y);
  cairo_scale(cr, viewport->cell_size, viewport->cell_size);
}

void mw_draw_swap_spotlight(cairo_t *cr, const MwViewport *viewport, MwMask cells, MwEdge swap,
                            double strength) {
  cairo_save(cr);
  enter_board(cr, viewport);
  mw_path_outline(cr, cells, RIM);
  cairo_restore(cr);
  cairo_save(cr);
  trace_frame(cr, viewport, swap);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  set_night(cr, 0.55 * strength);
  cairo_fill(cr);
  cairo_restore(cr);
}

void mw_draw_swap_frame(cairo_t *cr, const MwViewport *viewport, MwEdge swap) {
  double width = MAX(2, 0.05 * viewport->cell_size);
  cairo_save(cr);
  trace_frame(cr, viewport, swap);
  set_gold(cr, 0.3);
  cairo_set_line_width(cr, 2.6 * width);
  cairo_stroke_preserve(cr);
  set_gold(cr, 1);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
  cairo_restore(cr);
}

/* To units of a cell, from the middle of the edge, with the swap going to the right. */
static void enter_edge(cairo_t *cr, const MwViewport *viewport, MwEdge swap) {
  MwPoint from = mw_cell_center(swap.a), to = mw_cell_center(swap.b);
  MwPoint middle = mw_between(from, to, 0.5);
  enter_board(cr, viewport);
  cairo_translate(cr, middle.x, middle.y);
  cairo_rotate(cr, mw_direction(from, to));
}

/* White on dark reads on any piece. */
static void fill_with_outline(cairo_t *cr) {
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width(cr, 0.09);
  set_night(cr, 0.9);
  cairo_stroke_preserve(cr);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_fill(cr);
}

void mw_draw_swap_arrow(cairo_t *cr, const MwViewport *viewport, MwEdge swap, double phase) {
  static const MwPoint outline[] = {{-0.27, -0.07}, {0.02, -0.07}, {0.02, -0.2}, {0.28, 0},
                                    {0.02, 0.2},    {0.02, 0.07},  {-0.27, 0.07}};
  cairo_save(cr);
  enter_edge(cr, viewport, swap);
  cairo_translate(cr, -0.25 * sin(2 * G_PI * phase), 0);
  cairo_new_path(cr);
  for (size_t i = 0; i < G_N_ELEMENTS(outline); i++)
    cairo_line_to(cr, outline[i].x, outline[i].y);
  cairo_close_path(cr);
  fill_with_outline(cr);
  cairo_restore(cr);
}

void mw_draw_swap_dot(cairo_t *cr, const MwViewport *viewport, MwEdge swap) {
  cairo_save(cr);
  enter_edge(cr, viewport, swap);
  cairo_new_path(cr);
  cairo_arc(cr, 0, 0, 0.1, 0, 2 * G_PI);
  fill_with_outline(cr);
  cairo_restore(cr);
}
