/* The sign of a score goal. */
#include "render/art/scheme.h"
#include "render/painter.h"

static void draw_handles(cairo_t *cr) {
  for (int side = -1; side <= 1; side += 2) {
    cairo_new_path(cr);
    cairo_move_to(cr, side * 0.24, -0.3);
    cairo_curve_to(cr, side * 0.52, -0.36, side * 0.46, -0.02, side * 0.16, 0.02);
    mw_stroke(cr, mw_edge_ink(&mw_gold), 0.11);
    mw_stroke(cr, mw_gold.base, 0.06);
  }
}

static void trace_cup(cairo_t *cr) {
  cairo_new_path(cr);
  cairo_move_to(cr, -0.28, -0.41);
  cairo_line_to(cr, 0.28, -0.41);
  cairo_curve_to(cr, 0.29, -0.1, 0.2, 0.06, 0.05, 0.12);
  cairo_curve_to(cr, 0.04, 0.22, 0.08, 0.27, 0.15, 0.3);
  cairo_line_to(cr, -0.15, 0.3);
  cairo_curve_to(cr, -0.08, 0.27, -0.04, 0.22, -0.05, 0.12);
  cairo_curve_to(cr, -0.2, 0.06, -0.29, -0.1, -0.28, -0.41);
  cairo_close_path(cr);
}

void mw_draw_trophy(cairo_t *cr, double x, double y, double size) {
  if (size <= 0)
    return;
  cairo_save(cr);
  cairo_translate(cr, x + size / 2, y + size / 2);
  cairo_scale(cr, size, size);
  draw_handles(cr);
  trace_cup(cr);
  mw_emboss(cr, &mw_gold, 0.1);
  mw_path_oval(cr, (MwPoint){-0.14, -0.21}, 0.07, 0.26, -0.15);
  mw_fill(cr, mw_fade(MW_INK_WHITE, 0.7));
  mw_path_box(cr, (MwPoint){0, 0.36}, 0.5, 0.15, 0.04);
  mw_emboss(cr, &mw_cherry, 0);
  cairo_new_path(cr);
  cairo_restore(cr);
}
