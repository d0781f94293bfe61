#include "app/editor/stroke.h"

#include "engine/paint.h"

#include <math.h>
#include <stddef.h>

enum { STEPS_A_CELL = 16 };

static void call(void (*function)(MwStroke *), MwStroke *stroke) {
  if (function)
    function(stroke);
}

static void draw_shape(MwStroke *stroke) {
  mw_stroke_revert(stroke);
  stroke->marked = stroke->manner.places(stroke);
  stroke->manner.cover(stroke, stroke->marked);
}

static void step_to(MwStroke *stroke, MwSpot spot) {
  stroke->previous_spot = stroke->spot;
  stroke->spot = spot;
  stroke->cell = mw_cell_at(&stroke->before, spot);
  stroke->fresh = stroke->cell != MW_NO_CELL && !mw_mask_has(&stroke->passed, stroke->cell);
  if (stroke->fresh)
    mw_mask_add(&stroke->passed, stroke->cell);
  if (stroke->fresh && stroke->first == MW_NO_CELL) {
    stroke->first = stroke->cell;
    stroke->first_spot = spot;
    if (!stroke->manner.cover)
      call(stroke->placer->begin, stroke);
  }
  if (stroke->first == MW_NO_CELL)
    return;
  stroke->strayed |= mw_stroke_last(stroke) != stroke->first;
  call(stroke->manner.cover ? draw_shape : stroke->placer->update, stroke);
}

void mw_stroke_begin(MwStroke *stroke, const MwPlacer *placer, MwSwatch swatch,
                     const MwManner *manner, const MwLayout *layout, MwSpot spot) {
  *stroke =
      (MwStroke){placer, swatch, .before = *layout, spot, .first = MW_NO_CELL, .layout = *layout};
  if (manner)
    stroke->manner = *manner;
  step_to(stroke, spot);
}

void mw_stroke_move(MwStroke *stroke, MwSpot spot) {
  MwSpot from = stroke->spot;
  double rows = spot.row - from.row, cols = spot.col - from.col;
  int steps = (int)ceil(fmax(fabs(rows), fabs(cols)) * STEPS_A_CELL);
  /* Once it has begun, a shape depends only on where the pointer is now. */
  for (int step = 1; step < steps && !(stroke->manner.cover && stroke->first != MW_NO_CELL); step++)
    step_to(stroke, (MwSpot){from.row + rows * step / steps, from.col + cols * step / steps});
  step_to(stroke, spot);
}

bool mw_stroke_release(MwStroke *stroke) {
  stroke->releases++;
  stroke->goes_on = false;
  if (stroke->first != MW_NO_CELL && !stroke->manner.cover)
    call(stroke->placer->end, stroke);
  return !stroke->goes_on;
}

bool mw_stroke_is_click(const MwStroke *stroke) {
  return stroke->first != MW_NO_CELL && !stroke->strayed;
}

MwCell mw_stroke_last(const MwStroke *stroke) {
  return mw_cell_nearest(&stroke->before, stroke->spot);
}

void mw_stroke_revert(MwStroke *stroke) {
  stroke->layout = stroke->before;
  stroke->complaint = NULL;
  stroke->form = MW_FORM_NONE;
}

MwMask mw_stroke_claim_cells(MwStroke *stroke) {
  if (mw_stroke_is_click(stroke))
    mw_layout_make_cell(&stroke->layout, stroke->first);
  return mw_mask_and(stroke->passed, mw_layout_cells(&stroke->layout));
}

void mw_stroke_open_form(MwStroke *stroke, MwFormKind form, MwCell subject) {
  stroke->form = form;
  stroke->subject = subject;
}
