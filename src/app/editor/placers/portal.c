/* Joins the cell where a stroke begins to the one where it ends. */
#include "app/editor/placers/placers.h"
#include "engine/paint.h"

#include <glib/gi18n.h>

static void mark_entry(MwStroke *stroke) {
  stroke->marked = mw_mask_of(stroke->first);
}

static void join(MwStroke *stroke) {
  mw_stroke_revert(stroke);
  if (stroke->cell == MW_NO_CELL || stroke->cell == stroke->first)
    return;
  mw_layout_make_cell(&stroke->layout, stroke->first);
  mw_layout_make_cell(&stroke->layout, stroke->cell);
  mw_fixtures_add_portal(&stroke->layout.fixtures, stroke->first, stroke->cell);
}

static void await_second_click(MwStroke *stroke) {
  stroke->goes_on =
      stroke->releases == 1 && mw_stroke_is_click(stroke) && stroke->cell == stroke->first;
}

/* A portal for each column, from the row where the stroke began to the one where it ends. In a
 * single row, that leaves one from end to end. */
static void join_rows(MwStroke *stroke, MwMask places) {
  MwLayout *layout = &stroke->layout;
  MwCell last = mw_stroke_last(stroke);
  if (mw_row(last) == mw_row(stroke->first)) {
    join(stroke);
    return;
  }
  MW_FOR_EACH_CELL(cell, mw_mask_top_row(places)) {
    MwCell from = mw_cell(mw_row(stroke->first), mw_col(cell)),
           to = mw_cell(mw_row(last), mw_col(cell));
    if (mw_layout_is_cell(layout, from) && mw_layout_is_cell(layout, to))
      mw_fixtures_add_portal(&layout->fixtures, from, to);
  }
}

const MwPlacer mw_portal_placer = {
    N_("Drag from the entry to where things come out, or click one and then the other."),
    .begin = mark_entry,
    .update = join,
    .end = await_second_click,
    .rectangle = join_rows,
};
