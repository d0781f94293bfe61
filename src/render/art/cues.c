#include "render/art/cues.h"

#include "render/art/outline.h"
#include "render/art/scheme.h"

#define RIM_CELLS 0.12 /* from the cells to the middle of the rim */

static void add_arrow(cairo_t *cr, MwPoint from, MwPoint to) {
  static const MwPoint half[] = {
      {0.08, -0.055}, {0.08, -0.15}, {0.27, 0}, {0.08, 0.15}, {0.08, 0.055}};
  cairo_save(cr);
  cairo_translate(cr, (from.x + to.x) / 2, (from.y + to.y) / 2);
  cairo_rotate(cr, mw_direction(from, to));
  cairo_new_sub_path(cr);
  for (int side = 1; side >= -1; side -= 2)
    for (size_t i = 0; i < G_N_ELEMENTS(half); i++)
      cairo_line_to(cr, side * half[i].x, side * half[i].y);
  cairo_close_path(cr);
  cairo_restore(cr);
}

void mw_draw_swap_cues(cairo_t *cr, const MwViewport *viewport, const MwSwaps *swaps) {
  MwMove moves[MW_MAX_SWAPS];
  int count = mw_swaps_list(swaps, moves);
  mw_begin_in_cells(cr, viewport);
  for (int i = 0; i < count; i++)
    add_arrow(cr, mw_cell_center(moves[i].from), mw_cell_center(moves[i].to));
  mw_stroke(cr, MW_INK_SHADOW, 0.08);
  mw_fill(cr, MW_INK_WHITE);
  mw_end_in_cells(cr);
}

void mw_draw_idle_cue(cairo_t *cr, const MwViewport *viewport, MwMask swap) {
  mw_begin_in_cells(cr, viewport);
  mw_path_outline(cr, swap, -0.02);
  mw_fill(cr, mw_fade(MW_INK_WHITE, 0.12));
  mw_stroke(cr, mw_fade(mw_ice.light, 0.8), 0.035);
  mw_end_in_cells(cr);
}

void mw_draw_armed_cue(cairo_t *cr, const MwViewport *viewport, MwMask cells, MwMask targets) {
  mw_begin_in_cells(cr, viewport);
  mw_path_outline(cr, mw_mask_minus(cells, targets), 0);
  mw_fill(cr, mw_fade(MW_INK_SHADOW, 0.5));
  mw_path_outline(cr, cells, RIM_CELLS);
  mw_halo(cr, mw_fade(mw_gold.base, 0.7), 0.14);
  mw_stroke(cr, mw_shade(&mw_gold, 0.3), 0.1);
  mw_end_in_cells(cr);
}

void mw_draw_veil(cairo_t *cr, const MwViewport *viewport, MwMask cells) {
  mw_begin_in_cells(cr, viewport);
  mw_path_outline(cr, cells, RIM_CELLS / 2);
  mw_fill(cr, mw_fade(MW_INK_SHADOW, 0.55));
  mw_end_in_cells(cr);
}
