/* Lays whole cakes side by side, in step with the first. */
#include "app/editor/placers/placers.h"
#include "engine/paint.h"

#include <glib/gi18n.h>

enum { SIDE = 2 };

static bool has_room(const MwLayout *layout) {
  return layout->rows >= SIDE && layout->cols >= SIDE;
}

static MwCell nearest_corner(const MwLayout *layout, MwCell cell) {
  return mw_cell(MIN(mw_row(cell), layout->rows - SIDE), MIN(mw_col(cell), layout->cols - SIDE));
}

static MwMask aim(const MwLayout *layout, MwCell cell) {
  return has_room(layout) ? mw_mask_rectangle(nearest_corner(layout, cell), SIDE, SIDE)
                          : mw_mask_of(cell);
}

static void lay(MwStroke *stroke) {
  MwLayout *layout = &stroke->layout;
  if (!has_room(layout))
    stroke->complaint = N_("The board is too small: this takes 2×2 cells");
  if (!stroke->fresh || stroke->complaint)
    return;
  MwCell first = nearest_corner(layout, stroke->first);
  int row = mw_row(stroke->cell) - ABS(mw_row(stroke->cell) - mw_row(first)) % SIDE;
  int col = mw_col(stroke->cell) - ABS(mw_col(stroke->cell) - mw_col(first)) % SIDE;
  if (row >= 0 && col >= 0 && row + SIDE <= layout->rows && col + SIDE <= layout->cols)
    mw_layout_paint(layout, mw_cell(row, col), MW_LAYER_CONTENT, stroke->swatch.item);
}

/* As many as fit, from the top left. */
static void tile(MwStroke *stroke, MwMask places) {
  stroke->complaint = N_("There is no room: this takes 2×2 cells");
  MW_FOR_EACH_IN_LAYOUT(corner, &stroke->layout) {
    MwMask cake = mw_mask_rectangle(corner, SIDE, SIDE);
    if (mw_mask_count(mw_mask_and(cake, places)) < SIDE * SIDE)
      continue;
    mw_layout_paint(&stroke->layout, corner, MW_LAYER_CONTENT, stroke->swatch.item);
    places = mw_mask_minus(places, cake);
    stroke->complaint = NULL;
  }
}

/* A line is as thick as a cake. */
static void tile_line(MwStroke *stroke, MwMask places) {
  MwMask thick = MW_NO_CELLS;
  MW_FOR_EACH_CELL(cell, places)
    thick = mw_mask_or(thick, aim(&stroke->layout, cell));
  tile(stroke, thick);
}

const MwPlacer mw_cake_placer = {
    N_("Click to place one, or drag to lay several side by side."),
    .update = lay,
    .cover = tile,
    .line = tile_line,
    .aim = aim,
    .previews_item = true,
};
